#include "games/twenty48/rules.hpp"

namespace tessera::games::twenty48 {

LineSlide slide_line(const Line& line, Rules rules) {
    LineSlide result;
    Line& stack = result.line;
    std::uint8_t height = 0;
    // Tiles below this height were made in this move, or lie behind one that was.
    std::uint8_t sealed = 0;
    for (std::size_t from = 0; from < line.size(); ++from) {
        if (line[from] == 0) {
            continue;
        }
        result.destinations[from] = height;
        stack[height++] = line[from];
        while (height >= sealed + 2 && stack[height - 1U] == stack[height - 2U]) {
            stack[--height] = 0;
            const auto merged = static_cast<std::uint8_t>(height - 1);
            result.score += face_value(++stack[merged]);
            std::ranges::replace(result.destinations, height, merged);
            sealed = rules == Rules::standard ? height : 0;
        }
    }
    return result;
}

Cell line_cell(BoardShape shape, Direction wall, int line, int depth) {
    const bool reversed = wall == Direction::right || wall == Direction::down;
    const int along = reversed ? lines_towards(wall, shape).width - 1 - depth : depth;
    const bool across = wall == Direction::left || wall == Direction::right;
    return across ? shape.cell(along, line) : shape.cell(line, along);
}

Line read_line(const Board& board, Direction wall, int line) {
    Line tiles{};
    for (int depth = 0; depth < lines_towards(wall, board.shape()).width; ++depth) {
        tiles[depth] = board[line_cell(board.shape(), wall, line, depth)];
    }
    return tiles;
}

std::optional<Slide> slide(const Board& board, Direction direction, Rules rules) {
    const BoardShape shape = board.shape();
    const auto [length, lines] = lines_towards(direction, shape);
    Slide result{board};
    for (int line = 0; line < lines; ++line) {
        const LineSlide slid = slide_line(read_line(board, direction, line), rules);
        result.score += slid.score;
        for (int depth = 0; depth < length; ++depth) {
            result.board[line_cell(shape, direction, line, depth)] = slid.line[depth];
        }
    }
    return result.board == board ? std::nullopt : std::optional{result};
}

std::vector<Travel> travels(const Board& board, Direction direction, Rules rules) {
    const BoardShape shape = board.shape();
    const auto [length, lines] = lines_towards(direction, shape);
    std::vector<Travel> result;
    for (int line = 0; line < lines; ++line) {
        const Line tiles = read_line(board, direction, line);
        const LineSlide slid = slide_line(tiles, rules);
        for (int depth = 0; depth < length; ++depth) {
            if (tiles[depth] != 0) {
                result.push_back({line_cell(shape, direction, line, depth),
                                  line_cell(shape, direction, line, slid.destinations[depth])});
            }
        }
    }
    return result;
}

bool is_lost(const Board& board) {
    return board.count(0) == 0 && !slide(board, Direction::left, Rules::standard) &&
           !slide(board, Direction::up, Rules::standard);
}

} // namespace tessera::games::twenty48
