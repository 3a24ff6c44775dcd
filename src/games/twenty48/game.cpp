#include "games/twenty48/game.hpp"

namespace tessera::games::twenty48 {
namespace {

void spawn_standard(Board& board, Random& random) {
    Cell cell = board.find(0);
    for (int skipped = random.between(0, board.count(0) - 1); skipped > 0; --skipped) {
        cell = board.find(0, cell + 1);
    }
    board[cell] = random.one_in(four_odds) ? 2 : 1;
}

void spawn_cascade(Board& board, Random& random) {
    for (Tile& tile : board.tiles()) {
        if (tile == 0 && random.one_in(cascade_spawn_odds)) {
            tile = 1;
        }
    }
}

void open_cascade(Board& board, Random& random) {
    for (const Tile rank : std::array<Tile, 6>{1, 1, 1, 1, 2, 2}) {
        // As if rounding a real number: the first and last cells get half the chance of the rest.
        const int half_cells = random.between(1, 2 * (board.area() - 1));
        board[half_cells / 2] = rank;
    }
}

} // namespace

Game start(const Deal& deal) {
    Game game{
        .rules = deal.mode.rules, .board = Board{deal.mode.shape}, .random = Random{deal.seed}};
    if (deal.position) {
        game.board = *deal.position;
    } else if (game.rules == Rules::cascade) {
        open_cascade(game.board, game.random);
    } else {
        spawn_standard(game.board, game.random);
        spawn_standard(game.board, game.random);
    }
    return game;
}

std::optional<Game> play(const Game& game, Direction direction) {
    const std::optional<Slide> slid = slide(game.board, direction, game.rules);
    Game next = game;
    if (slid) {
        next.board = slid->board;
        next.score += slid->score;
    } else if (game.rules == Rules::standard || game.board.count(0) == 0) {
        return std::nullopt;
    }
    next.just_won = top_rank(game.board) < winning_rank && top_rank(next.board) >= winning_rank;
    (game.rules == Rules::standard ? spawn_standard : spawn_cascade)(next.board, next.random);
    return next;
}

} // namespace tessera::games::twenty48
