#include "games/twenty48/notation.hpp"

#include "games/words.hpp"
#include "support/error.hpp"

#include <bit>
#include <cmath>
#include <utility>

namespace tessera::games::twenty48 {
namespace {

/// A whole board of these merges without overflowing a tile or the score.
constexpr Tile max_written_rank = 50;

/// The square that so many tiles fill.
BoardShape square_of(std::size_t count) {
    const int side = static_cast<int>(std::sqrt(count));
    if (side < min_size || side > max_size || std::cmp_not_equal(count, side * side)) {
        throw InputError{"the board has {} numbers; 4x4 needs 16, and the other squares 9, 25, 36, "
                         "49 or 64; for an oblong board give its size too, such as 5x4",
                         count};
    }
    return {side, side};
}

Board to_board(const std::vector<std::uint64_t>& numbers, std::optional<BoardShape> shape) {
    Board board{shape ? *shape : square_of(numbers.size())};
    if (std::ssize(numbers) != board.area()) {
        throw InputError{"the board has {} numbers; {} needs {}", numbers.size(),
                         games::to_string(board.shape()), board.area()};
    }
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

Board parse_board(std::string_view text, std::optional<BoardShape> shape) {
    return to_board(parse_numbers(text), shape);
}

std::string to_string(const Mode& mode) {
    return fmt::format("{} {}", name(mode.rules), games::to_string(mode.shape));
}

std::string to_string(const Deal& deal) {
    std::string text = fmt::format("{} seed {}", to_string(deal.mode), deal.seed);
    if (deal.position) {
        text += ": " + format_inline(face_values(*deal.position), deal.mode.shape.width);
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

    Deal deal{.mode = {rules.value_or(usual.mode.rules), shape.value_or(usual.mode.shape)},
              .seed = seed.value_or(usual.seed)};
    if (numbers.empty()) {
        if (!seed) {
            throw InputError{"the text holds neither a seed nor a board"};
        }
        return deal;
    }
    const bool fits = std::ssize(numbers) == deal.mode.shape.area();
    deal.position = to_board(numbers, fits ? deal.mode.shape : shape);
    deal.mode.shape = deal.position->shape();
    if (top_rank(*deal.position) == 0) {
        throw InputError{"the board is empty; it needs at least one tile"};
    }
    return deal;
}

} // namespace tessera::games::twenty48
