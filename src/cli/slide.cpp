#include "cli/commands.hpp"
#include "games/slide/notation.hpp"
#include "games/slide/solver.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/scanner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <memory>
#include <sstream>

namespace tessera::cli {
namespace {

namespace slide = games::slide;

constexpr std::size_t max_board_file_bytes = std::size_t{16} << 20U;

struct SlideOptions {
    games::BoardShape shape = slide::Mode{}.goal.shape();
    std::optional<std::string> board;
    std::optional<std::string> board_file;
    slide::Order order = slide::Order::rows;
    /// In place of the order.
    std::optional<std::string> own_goal;
    double seconds = 5;
    bool json = false;
};

struct Puzzle {
    games::Board board;
    games::Board goal;
};

std::optional<games::Board> own_goal(const SlideOptions& options) try {
    return options.own_goal
               ? std::optional{slide::parse_board(*options.own_goal, options.shape, "goal")}
               : std::nullopt;
} catch (const InputError& error) {
    throw InputError{"--goal: {}", error.what()};
}

/// `place` says where the text came from.
Puzzle read_puzzle(std::string_view text, std::string_view place, const SlideOptions& options) {
    const std::optional<games::Board> own = own_goal(options);
    try {
        const games::Board board = slide::parse_board(text, options.shape);
        const games::Board goal =
            own.value_or(make_goal(options.shape, board.count(0), options.order));
        slide::require_solvable(board, goal);
        return {board, goal};
    } catch (const InputError& error) {
        throw InputError{"{}: {}", place, error.what()};
    }
}

std::vector<Puzzle> read_puzzles(const SlideOptions& options) {
    if (options.board.has_value() == options.board_file.has_value()) {
        throw InputError{"give either --board, with the tiles, or --boards, with a file of boards"};
    }
    if (options.board) {
        return {read_puzzle(*options.board, "--board", options)};
    }
    std::vector<Puzzle> puzzles;
    std::istringstream lines{read_file(*options.board_file, max_board_file_bytes)};
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        if (!trimmed(line).empty()) {
            const std::string place = fmt::format("{}:{}", *options.board_file, number);
            puzzles.push_back(read_puzzle(line, place, options));
        }
    }
    return puzzles;
}

std::vector<int> tiles_to_click(const slide::Solution& solution) {
    std::vector<int> tiles;
    games::Board board = solution.start;
    for (const slide::Move move : solution.clicks) {
        tiles.push_back(board[move.from]);
        board = moved(board, move);
    }
    return tiles;
}

void solve_puzzles(const SlideOptions& options) {
    slide::Solver solver;
    auto solutions = nlohmann::ordered_json::array();
    for (const auto& [board, goal] : read_puzzles(options)) {
        const slide::Solution solution = solver.solve(board, goal, {.seconds = options.seconds});
        const std::vector<int> tiles = tiles_to_click(solution);
        const bool ends_in_drag = !tiles.empty() && slide::closing_drag(goal);
        if (options.json) {
            solutions.push_back({{"moves", tiles},
                                 {"optimal", solution.optimal()},
                                 {"lower_bound", solution.lower_bound}});
            if (ends_in_drag) {
                solutions.back()["drag_last_down"] = true;
            }
            continue;
        }
        fmt::print("{} move{}, {}\n{}{}\n", tiles.size(), tiles.size() == 1 ? "" : "s",
                   solution.optimal() ? "optimal"
                                      : fmt::format("the shortest found; none has fewer than {}",
                                                    solution.lower_bound),
                   fmt::join(tiles, " "), ends_in_drag ? " (drag the last one down)" : "");
    }
    if (options.json) {
        const nlohmann::ordered_json json =
            options.board ? solutions.front() : nlohmann::ordered_json{{"solutions", solutions}};
        fmt::print("{}\n", json.dump());
    }
}

Command solve_command() {
    const auto options = std::make_shared<SlideOptions>();
    const auto read_size = [options](const std::string& text) {
        const Size size = parse_size(text, slide::min_side, games::max_side);
        options->shape = {static_cast<int>(size.width), static_cast<int>(size.height)};
    };
    const auto read_goal = [options](const std::string& text) {
        if (text.find_first_of("0123456789") != std::string::npos) {
            options->own_goal = text;
            return;
        }
        options->order = static_cast<slide::Order>(
            parse_choice(text, {slide::order_names.begin(), slide::order_names.end()}));
    };
    return {
        .name = "solve",
        .help = "Print the tiles to click, in order, to solve a board",
        .options = {{"--size", "WxH", "From 2x2 to 10x10 (7x6)", read_size},
                    {"--board", "NUMBERS", "The tiles row by row, 0 for each of one or two gaps",
                     [options](const auto& text) { options->board = text; }},
                    {"--boards", "FILE", "Solve a board from each line of a file instead",
                     [options](const auto& text) { options->board_file = text; }},
                    {"--goal", "ORDER|NUMBERS",
                     "rows, columns, snake or spiral, or a board to reach (rows)", read_goal},
                    {"--seconds", "S", "The most time to spend on shortening a solution (5)",
                     [options](const auto& text) {
                         options->seconds = parse_real(text, 0, 86'400);
                     }},
                    json_flag(options->json)},
        .action = [options] { solve_puzzles(*options); }};
}

} // namespace

Command slide_command() {
    return {.name = "slide", .help = "Solve the sliding puzzle", .subcommands = {solve_command()}};
}

} // namespace tessera::cli
