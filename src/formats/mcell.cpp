#include "formats/readers.hpp"
#include "formats/runs.hpp"

namespace tessera::formats {
namespace {

/// What the lines other than cells and comments say.
struct MCellSettings {
    std::optional<std::string_view> game;
    std::optional<std::string_view> rule;
    /// Golly's own addition: the name of the rule table that stands for the game.
    std::optional<std::string_view> golly_rule;
    std::optional<Point> board;
    bool wraps = false;
};

Point read_board(std::string_view text) {
    Scanner scanner{text};
    const Coordinate width = scanner.take_unsigned().value_or(0);
    scanner.take_while([](char c) { return is_space(c) || to_lower(c) == 'x'; });
    const Coordinate height = scanner.take_unsigned().value_or(0);
    if (!scanner.done() || std::min(width, height) < 1 || std::max(width, height) > max_grid_side) {
        throw TextError{text, "the board {} is not a size from 1x1 to the size limit of {} a side",
                        quoted_excerpt(text), max_grid_side};
    }
    return {width, height};
}

void read_setting(std::string_view key, std::string_view value, MCellSettings& settings) {
    if (key == "#game") {
        settings.game = value;
    } else if (key == "#rule") {
        settings.rule = settings.rule.value_or(value);
    } else if (key == "#golly") {
        settings.golly_rule = value;
    } else if (key == "#board") {
        settings.board = read_board(value);
    } else if (key == "#wrap") {
        settings.wraps = value != "0";
    }
}

/// MCell's table for HistoricalLife. A longer one has more states, in another order.
constexpr std::string_view historical_life =
    "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

void renumber_historical_states(CellCollector& cells) {
    Cells renumbered;
    const std::string_view place = cells.highest_state_place();
    cells.take().for_each_run([&](Run run) {
        constexpr std::array<State, 9> states{0, 1, 2, 5, 4, 3, 6, 7, 4};
        run.state = run.state < states.size() ? states.at(run.state) : run.state;
        renumbered.set(run);
    });
    const State highest = renumbered.highest_state();
    cells.assign(std::move(renumbered), highest, place);
}

void choose_rule(const MCellSettings& settings, PatternBuilder& builder) {
    if (!settings.golly_rule && settings.rule.value_or("").starts_with(historical_life)) {
        builder.rule = "LifeHistory";
        if (settings.rule->substr(historical_life.size()).starts_with(',')) {
            renumber_historical_states(builder.cells);
        }
        return;
    }
    if (!settings.golly_rule && settings.rule == "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1") {
        builder.rule = "Life";
        return;
    }
    const std::string game = to_lower(settings.game.value_or("life"));
    // Other games have rules that look like these, but mean something else.
    const bool known =
        game == "life" || game == "generations" || game == "larger than life" || game == "margolus";
    builder.rule = known ? settings.rule : settings.game;
    builder.rule_is_foreign = !known && !settings.golly_rule;
    if (settings.golly_rule) {
        builder.rule = settings.golly_rule;
    }
}

} // namespace

void read_mcell(std::string_view text, PatternBuilder& builder) {
    MCellSettings settings;
    RunReader runs{builder.cells, RunReader::Dialect::mcell};
    bool in_comment = false;
    while (!text.empty()) {
        Scanner scanner{trimmed(take_line(text))};
        // A line without a key is the wrapped end of the one before.
        if (scanner.peek() == '#') {
            const std::string key =
                to_lower(scanner.take_while([](char c) { return !is_space(c); }));
            in_comment = key == "#d";
            if (!in_comment && key != "#l") {
                read_setting(key, trimmed(scanner.rest()), settings);
                continue;
            }
        } else if (scanner.done()) {
            continue;
        }
        if (in_comment) {
            builder.add_labelled_comment(scanner.rest());
        } else if (const std::string_view stop = runs.read(scanner.rest()); stop.size() > 1) {
            throw TextError{stop, "{} does not belong among the cells", quoted_excerpt(stop)};
        }
    }
    runs.finish();
    builder.tolerates_high_states = true;
    choose_rule(settings, builder);
    if (const std::optional<Point> board = settings.board) {
        builder.grid =
            settings.wraps ? Grid::torus(board->x, board->y) : Grid::plane(board->x, board->y);
        // Golly's centring, which rounds differently than it does for RLE.
        const Rect bounds = builder.cells.bounds();
        builder.position =
            builder.grid->area().origin() +
            Point{(board->x - bounds.width + 1) / 2, (board->y - bounds.height + 1) / 2};
    }
    if (!settings.golly_rule && to_lower(settings.game.value_or("")) == "margolus") {
        builder.position.reset();
        builder.notice(
            "the file does not say where its blocks start, so its top-left cell starts one");
    }
}

} // namespace tessera::formats
