#include "games/twenty48/session.hpp"

#include "games/twenty48/quick_player.hpp"
#include "games/words.hpp"

#include <fmt/format.h>

namespace tessera::games::twenty48 {

std::uint64_t Kind::par(const Deal& deal) {
    Game game = start(deal);
    while (!is_over(game) && top_rank(game.board) < winning_rank) {
        game = play(game, quick_move(game)).value();
    }
    return game.score;
}

std::string Kind::describe(const Mode& mode) {
    return fmt::format("{}, {}×{}", rules_labels.at(static_cast<std::size_t>(mode.rules)),
                       mode.shape.width, mode.shape.height);
}

std::string Kind::describe(const Record& record) {
    return fmt::format("{}, top tile {}", count_of(static_cast<std::int64_t>(record.score), unit),
                       record.tile);
}

} // namespace tessera::games::twenty48
