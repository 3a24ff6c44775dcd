#include "cli/commands.hpp"
#include "games/twenty48/advisor.hpp"
#include "games/twenty48/notation.hpp"
#include "games/words.hpp"
#include "support/error.hpp"

#include <nlohmann/json.hpp>

#include <memory>

namespace tessera::cli {
namespace {

namespace twenty48 = games::twenty48;

/// These budgets count evaluations, not time, so that a command gives the same answer every time.
const games::Budget hint_budget{.work = 3'000'000};
const games::Budget autoplay_budget{.work = 100'000};

struct Twenty48Options {
    twenty48::Rules rules = twenty48::Rules::standard;
    games::Budget budget;
    std::string board;
    std::optional<games::BoardShape> shape;
    std::int64_t games = 1;
    std::uint64_t seed = 1;
    /// On the larger boards the computer would play for years.
    std::int64_t max_moves = 100'000;
    bool json = false;
};

nlohmann::ordered_json describe(const twenty48::Advice& advice) {
    nlohmann::ordered_json json{
        {"best", nullptr}, {"moves", nlohmann::ordered_json::object()}, {"depth", advice.depth}};
    for (const twenty48::Candidate& candidate : advice.candidates) {
        json["moves"][std::string{name(candidate.direction)}] = {
            {"board", twenty48::face_values(candidate.slide.board)},
            {"score", candidate.slide.score},
            {"merit", candidate.merit}};
    }
    if (!advice.candidates.empty()) {
        json["best"] = name(advice.candidates.front().direction);
    }
    return json;
}

games::Board board_of(const Twenty48Options& options) try {
    return twenty48::parse_board(options.board, options.shape);
} catch (const InputError& error) {
    throw InputError{"--board: {}", error.what()};
}

void give_hint(const Twenty48Options& options) {
    const twenty48::Advice advice =
        twenty48::Advisor{}.advise(board_of(options), options.rules, options.budget);
    if (options.json) {
        fmt::print("{}\n", describe(advice).dump());
        return;
    }
    if (advice.candidates.empty()) {
        fmt::print("The game is over: no slide changes the board.\n");
        return;
    }
    fmt::print("Best move: {}\n", name(advice.candidates.front().direction));
    for (const auto& [direction, slide, outlook, merit] : advice.candidates) {
        fmt::print(
            "\n{}: scores {}, merit {:.2f}\n{}", name(direction), slide.score, merit,
            games::format_rows(twenty48::face_values(slide.board), slide.board.shape().width));
    }
}

struct PlayedGame {
    twenty48::Game end;
    std::int64_t moves = 0;
    std::uint64_t evaluations = 0;
};

PlayedGame play_out(const twenty48::Deal& deal, const Twenty48Options& options) {
    twenty48::Advisor advisor;
    PlayedGame played{start(deal)};
    for (; played.moves < options.max_moves && !twenty48::is_lost(played.end.board);
         ++played.moves) {
        const auto advice = advisor.advise(played.end.board, deal.mode.rules, options.budget);
        played.evaluations += advice.evaluations;
        played.end = play(played.end, advice.candidates.at(0).direction).value();
    }
    return played;
}

void autoplay(const Twenty48Options& options) {
    const Stopwatch clock;
    const twenty48::Mode mode{options.rules, options.shape.value_or(twenty48::Mode{}.shape)};
    auto results = nlohmann::ordered_json::array();
    double moves = 0;
    double evaluations = 0;
    for (std::int64_t number = 0; number < options.games; ++number) {
        const std::uint64_t seed = options.seed + static_cast<std::uint64_t>(number);
        const PlayedGame played = play_out({mode, seed}, options);
        const std::uint64_t max_tile = twenty48::face_value(twenty48::top_rank(played.end.board));
        const bool lost = twenty48::is_lost(played.end.board);
        moves += static_cast<double>(played.moves);
        evaluations += static_cast<double>(played.evaluations);
        results.push_back({{"seed", seed},
                           {"score", played.end.score},
                           {"max_tile", max_tile},
                           {"moves", played.moves},
                           {"finished", lost}});
        if (options.json) {
            continue;
        }
        fmt::print("seed {}: score {}, largest tile {}, {} moves{}\n", seed, played.end.score,
                   max_tile, played.moves, lost ? "" : " (stopped by --max-moves)");
        if (std::fflush(stdout) != 0) {
            throw Failure{"standard output cannot be written"};
        }
    }
    const double ms_per_move = 1000 * clock.seconds() / moves;
    const double rate = evaluations / clock.seconds();
    if (options.json) {
        const nlohmann::ordered_json json{
            {"games", results}, {"ms_per_move", ms_per_move}, {"evaluations_per_second", rate}};
        fmt::print("{}\n", json.dump());
    } else {
        fmt::print("{:.3f} ms a move, {:.1f} million evaluations a second\n", ms_per_move,
                   rate / 1e6);
    }
}

/// The options of both subcommands, after their own.
std::vector<Option> with_search_options(Twenty48Options& options, std::vector<Option> own) {
    own.push_back({"--size", "WxH", "From 3x3 to 8x8 (4x4, or the square that --board fills)",
                   [&options](const std::string& text) {
                       const Size size = parse_size(text, twenty48::min_size, twenty48::max_size);
                       options.shape = {static_cast<int>(size.width),
                                        static_cast<int>(size.height)};
                   }});
    own.push_back({"--rules", "standard|cascade", "How tiles merge and appear (standard)",
                   [&options](const std::string& text) {
                       const auto& names = twenty48::rules_names;
                       options.rules = static_cast<twenty48::Rules>(
                           parse_choice(text, {names.begin(), names.end()}));
                   }});
    own.push_back(
        {"--move-ms", "MS",
         "The most time to think about a move (a fixed amount of work, the same each run)",
         [&options](const std::string& text) {
             options.budget = {.seconds = parse_real(text, 0, 3'600'000) / 1000};
         }});
    own.push_back(json_flag(options.json));
    return own;
}

Command hint_command() {
    const auto options = std::make_shared<Twenty48Options>();
    options->budget = hint_budget;
    const Option board{"--board", "NUMBERS",
                       "The tiles row by row, 0 for an empty cell: 16 numbers for 4x4",
                       [options](const std::string& text) { options->board = text; }, true};
    return {.name = "hint",
            .help = "Compare the moves in a position",
            .options = with_search_options(*options, {board}),
            .action = [options] { give_hint(*options); }};
}

Command autoplay_command() {
    const auto options = std::make_shared<Twenty48Options>();
    options->budget = autoplay_budget;
    return {.name = "autoplay",
            .help = "Let the computer play",
            .options = with_search_options(
                *options, {{"--games", "N", "How many games to play (1)",
                            [options](const auto& text) {
                                options->games = parse_integer(text, 1, 1'000'000);
                            }},
                           {"--seed", "S", "The first game's seed; the next have S+1, S+2 ... (1)",
                            [options](const auto& text) { options->seed = parse_seed(text); }},
                           {"--max-moves", "N", "Stop a game after this many moves (100000)",
                            [options](const auto& text) {
                                options->max_moves = parse_integer(text, 1, 1'000'000'000'000);
                            }}}),
            .action = [options] { autoplay(*options); }};
}

} // namespace

Command twenty48_command() {
    return {.name = "2048",
            .help = "Analyse or play 2048",
            .subcommands = {hint_command(), autoplay_command()}};
}

} // namespace tessera::cli
