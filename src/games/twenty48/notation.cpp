#include "games/twenty48/notation.hpp"

#include "games/words.hpp"
#include "support/error.hpp"

#include <bit>
#include <cmath>

namespace tessera::games::twenty48 {
namespace {

/// A whole board of these merges without overflowing a tile or the score.
constexpr Tile max_written_rank = 50;

Board to_board(const std::vector<std::uint64_t>& numbers) {
    const int size = static_cast<int>(std::sqrt(numbers.size()));
    if (size < min_size || size > max_size || std::ssize(numbers) != std::ptrdiff_t{size} * size) {
        throw InputError{"the board has {} numbers; 4x4 needs 16, and the other sizes 9, 25, 36, "
                         "49 or 64",
                         numbers.size()};
    }
    Board board{{size, size}};
    for (Cell cell = 0; cell < board.area(); ++cell) {
        const std::uint64_t number = numbers[cell];
        const auto refuse = [&](std::string_view cause) {
            throw InputError{"row {}, column {}: {} {}", board.shape().row(cell) + 1,
                             board.shape().column(cell) + 1, number, cause};
        };
        if (number == 1 || std::popcount(number) > 1) {
            refuse("is not a tile; use a power of two from 2 up, or 0 for an empty cell");
        }
        if (number > face_value(max_written_rank)) {
            refuse(fmt::format("is past the largest tile, 2^{}", max_written_rank));
        }
        board[cell] = static_cast<Tile>(number == 0 ? 0 : std::countr_zero(number));
    }
    return board;
}

} // namespace

std::vector<std::uint64_t> face_values(const Board& board) {
    std::vector<std::uint64_t> values(board.tiles().size());
    std::ranges::transform(board.tiles(), values.begin(), face_value);
    return values;
}

Board parse_board(std::string_view text) {
    return to_board(parse_numbers(text));
}

std::string to_string(const Mode& mode) {
    return fmt::format("{} {}", name(mode.rules), games::to_string({mode.size, mode.size}));
}

std::string to_string(const Deal& deal) {
    std::string text = fmt::format("{} seed {}", to_string(deal.mode), deal.seed);
    if (deal.position) {
        text += ": " + format_inline(face_values(*deal.position), deal.mode.size);
    }
    return text;
}

Deal parse_deal(std::string_view text, const Deal& usual) {
    Words words{text};
    const auto rules = words.take_one_of<Rules>(rules_names);
    const auto shape = words.take_shape(min_size, max_size);
    const auto seed = words.take_seed();
    const auto numbers = words.take_numbers();
    words.expect_end();

    if (shape && shape->width != shape->height) {
        throw InputError{"a 2048 board is square, not {}", games::to_string(*shape)};
    }
    Deal deal{.mode = {rules.value_or(usual.mode.rules), shape ? shape->width : usual.mode.size},
              .seed = seed.value_or(usual.seed)};
    if (numbers.empty()) {
        if (!seed) {
            throw InputError{"the text holds neither a seed nor a board"};
        }
        return deal;
    }
    if (shape && std::ssize(numbers) != shape->area()) {
        throw InputError{"the board has {} numbers; {} needs {}", numbers.size(),
                         games::to_string(*shape), shape->area()};
    }
    deal.position = to_board(numbers);
    deal.mode.size = deal.position->shape().width;
    if (top_rank(*deal.position) == 0) {
        throw InputError{"the board is empty; it needs at least one tile"};
    }
    return deal;
}

} // namespace tessera::games::twenty48
