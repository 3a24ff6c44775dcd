#include "games/slide/game.hpp"

namespace tessera::games::slide {
namespace {

bool is_allowed(const Game& game, Move move) {
    const BoardShape shape = game.board.shape();
    if (!shape.contains(move.from) || !shape.contains(move.to)) {
        return false;
    }
    if (move.from == move.to) {
        return game.mode.strict;
    }
    const bool is_push = std::ranges::any_of(directions, [&](Direction direction) {
        return push(game.board, move.from, direction) == move;
    });
    return is_push && (!game.mode.strict || shape.distance(move.from, move.to) == 1);
}

Move or_wasted(const Game& game, Cell cell, std::optional<Move> move) {
    return move && is_allowed(game, *move) ? *move : Move{cell, cell};
}

} // namespace

Mode resized(const Mode& mode, BoardShape shape, int gaps) {
    const bool strict = std::ranges::any_of(presets, [&](const Preset& preset) {
        return preset.strict && preset.shape == shape && preset.gaps == gaps;
    });
    return {resized_goal(mode.goal, shape, gaps), strict};
}

Game start(const Deal& deal) {
    Random random{deal.seed};
    const Board board = deal.position ? *deal.position : shuffled(deal.mode.goal, random);
    return {.mode = deal.mode, .board = board, .active_gap = board.find(0)};
}

std::optional<Game> play(const Game& game, Move move) {
    if (game.over() || !is_allowed(game, move)) {
        return std::nullopt;
    }
    Game next = game;
    next.board = moved(game.board, move);
    next.steps += std::max(1, game.board.shape().distance(move.from, move.to));
    if (next.board[move.from] == 0) {
        next.active_gap = move.from;
    }
    return next;
}

Move click_move(const Game& game, Cell cell) {
    return or_wasted(game, cell, shortest_push(game.board, cell));
}

Move drag_move(const Game& game, Cell cell, Direction direction) {
    return or_wasted(game, cell, push(game.board, cell, direction));
}

std::optional<Move> key_move(const Game& game, Direction direction, bool other_gap) {
    const Board& board = game.board;
    std::optional<Cell> from = game.active_gap;
    if (other_gap && board.count(0) > 1) {
        const Cell first = board.find(0);
        from = first == game.active_gap ? board.find(0, first + 1) : first;
    }
    while (from && board[*from] == 0) {
        from = board.shape().neighbour(*from, opposite(direction));
    }
    return from ? push(board, *from, direction) : std::nullopt;
}

} // namespace tessera::games::slide
