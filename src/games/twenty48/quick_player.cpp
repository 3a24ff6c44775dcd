#include "games/twenty48/quick_player.hpp"

#include "games/twenty48/plain_model.hpp"

#include <limits>

namespace tessera::games::twenty48 {

Direction quick_move(const Game& game) {
    return std::ranges::max(directions, {}, [&](Direction direction) {
        const auto slid = slide(game.board, direction, game.rules);
        return slid ? PlainModel::appraise(slid->board) : std::numeric_limits<float>::lowest();
    });
}

double points_to_come(const Board& board, Rules rules, Direction first) {
    constexpr int most_games = 300;
    constexpr int longest_game = 300;
    constexpr int most_moves = 40'000;
    double points = 0;
    int games = 0;
    for (int moves = 0; games < most_games && moves < most_moves; ++games) {
        const Random draws{static_cast<std::uint64_t>(games)};
        Game game = play({.rules = rules, .board = board, .random = draws}, first).value();
        for (const int last = moves + longest_game; moves < last && !is_lost(game.board); ++moves) {
            game = play(game, quick_move(game)).value();
        }
        points += static_cast<double>(game.score);
    }
    return points / games;
}

} // namespace tessera::games::twenty48
