#include "games/slide/notation.hpp"

#include "games/words.hpp"
#include "support/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tessera::games::slide {
namespace {

using Numbers = std::vector<std::uint64_t>;

constexpr std::array<std::string_view, 2> counting_names{"free", "strict"};

/// `what` is "board" or "goal".
Board to_tiles(const Numbers& numbers, BoardShape shape, std::string_view what) {
    if (std::ssize(numbers) != shape.area()) {
        throw InputError{"the {} has {} numbers; {} needs {}", what, numbers.size(),
                         games::to_string(shape), shape.area()};
    }
    const auto gaps = std::ranges::count(numbers, 0U);
    if (gaps < 1 || gaps > max_gaps) {
        throw InputError{"the {} has {} gaps; it needs one or two, written as 0", what, gaps};
    }
    const auto highest = static_cast<std::uint64_t>(shape.area() - gaps);
    Board board{shape};
    for (Cell cell = 0; cell < shape.area(); ++cell) {
        if (numbers[cell] > highest) {
            throw InputError{"the {} has a tile {}, out of range; its tiles are 1 to {}", what,
                             numbers[cell], highest};
        }
        board[cell] = static_cast<Tile>(numbers[cell]);
    }
    for (const Tile tile : board.tiles()) {
        if (tile != 0 && board.count(tile) > 1) {
            Tile missing = 1;
            while (board.count(missing) > 0) {
                ++missing;
            }
            throw InputError{"the {} has a duplicate: tile {} appears more than once, and {} is "
                             "missing",
                             what, tile, missing};
        }
    }
    return board;
}

int checked_gaps(std::uint64_t gaps) {
    if (gaps < 1 || gaps > max_gaps) {
        throw InputError{"a board has one or two gaps, not {}", gaps};
    }
    return static_cast<int>(gaps);
}

} // namespace

Board parse_board(std::string_view text, BoardShape shape, std::string_view what) {
    return to_tiles(parse_numbers(text), shape, what);
}

std::string to_string(const Mode& mode) {
    const Board& goal = mode.goal;
    const auto order = order_of(goal);
    return fmt::format("{} gaps {} {} {}", games::to_string(goal.shape()), goal.count(0),
                       counting_names[mode.strict ? 1 : 0],
                       order ? std::string{order_names[static_cast<std::size_t>(*order)]}
                             : fmt::format("goal {}", fmt::join(goal.tiles(), " ")));
}

std::string to_string(const Deal& deal) {
    if (!deal.position) {
        return fmt::format("{} seed {}", to_string(deal.mode), deal.seed);
    }
    const auto tiles = deal.position->tiles();
    return to_string(deal.mode) + " board " +
           format_inline(Numbers{tiles.begin(), tiles.end()}, deal.position->shape().width);
}

Deal parse_deal(std::string_view text, const Deal& usual) {
    Words words{text};
    const BoardShape shape = words.take_shape(min_side, max_side).value_or(usual.mode.goal.shape());
    const auto stated_gaps = words.take_labelled("gaps");
    const auto strict = words.take_one_of<bool>(counting_names);
    const auto order = words.take_one_of<Order>(order_names);
    const bool own_goal = !order && words.take("goal");
    const Numbers goal = own_goal ? words.take_numbers() : Numbers{};
    const auto seed = words.take_seed();
    const bool labelled = !seed && words.take("board");
    const Numbers numbers = words.take_numbers();
    words.expect_end();

    Deal deal{.mode = {.strict = strict.value_or(usual.mode.strict)}, .seed = seed.value_or(0)};
    if (labelled || !numbers.empty()) {
        deal.position = to_tiles(numbers, shape, "board");
    } else if (!seed) {
        throw InputError{"the text holds neither a seed nor a board"};
    }
    const int gaps =
        stated_gaps ? checked_gaps(*stated_gaps) : deal.position.value_or(usual.mode.goal).count(0);
    if (own_goal) {
        deal.mode.goal = to_tiles(goal, shape, "goal");
    } else {
        deal.mode.goal =
            order ? make_goal(shape, gaps, *order) : resized_goal(usual.mode.goal, shape, gaps);
    }
    if (deal.position) {
        require_solvable(*deal.position, deal.mode.goal);
    }
    return deal;
}

} // namespace tessera::games::slide
