#pragma once

#include "games/twenty48/appraisal.hpp"
#include "games/twenty48/rules.hpp"

namespace tessera::games::twenty48 {

/// The way to search a board of any size with any tiles. It has PackedModel's interface.
class PlainModel {
public:
    using State = Board;

    explicit PlainModel(Rules rules) : rules_{rules} {}

    [[nodiscard]] static State encode(const Board& board) { return board; }

    [[nodiscard]] static std::uint64_t key(const Board& board) { return fingerprint(board, 0); }

    [[nodiscard]] static int count_empty(const Board& board) { return board.count(0); }

    template <class Visit>
    static void for_each_spawn(const Board& board, Visit visit) {
        for (Cell cell = board.find(0); cell < board.area(); cell = board.find(0, cell + 1)) {
            Board two = board;
            Board four = board;
            two[cell] = 1;
            four[cell] = 2;
            visit(two, four);
        }
    }

    template <class Visit>
    void for_each_slide(const Board& board, Visit visit) const {
        for (const Direction direction : directions) {
            if (const auto slid = slide(board, direction, rules_)) {
                visit(slid->board);
            }
        }
    }

    [[nodiscard]] static float appraise(const Board& board) {
        float worth = 0;
        for (const Direction wall : {Direction::left, Direction::up}) {
            const auto [length, lines] = lines_towards(wall, board.shape());
            for (int line = 0; line < lines; ++line) {
                const Line tiles = read_line(board, wall, line);
                worth += appraise_line({tiles.begin(), tiles.begin() + length});
            }
        }
        return worth;
    }

private:
    Rules rules_;
};

} // namespace tessera::games::twenty48
