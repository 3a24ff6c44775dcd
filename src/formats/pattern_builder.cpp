#include "formats/pattern_builder.hpp"

#include "automaton/marking.hpp"
#include "automaton/parity.hpp"
#include "formats/limits.hpp"
#include "formats/parity/margins.hpp"
#include "formats/viewer_script/script_frame.hpp"
#include "formats/writers.hpp"
#include "rules/reversal.hpp"
#include "rules/rule_names.hpp"
#include "rules/rule_text.hpp"

#include <algorithm>

namespace tessera::formats {
namespace {

/// The file's rule. One that cannot be read matters only if nothing overrides it.
RuleText rule_of(PatternBuilder& builder, const Overrides& overrides) {
    if (!builder.rule && builder.nearby_rules.embedded.empty()) {
        return {overrides.assumed_rule.value_or(Rule{})};
    }
    if (!builder.rule) {
        const RuleFileText& file = builder.nearby_rules.embedded.front();
        return file.defines_rule() ? RuleText{read_rule_file(file)} : RuleText{};
    }
    try {
        if (builder.rule_is_foreign) {
            throw InputError{"{}: MCell's games of this kind are not supported",
                             quoted_excerpt(*builder.rule)};
        }
        const std::string_view name = builder.rule->substr(0, builder.rule->find(':'));
        if (const NamedRule* other = rule_named(fmt::format("{} (LifeViewer)", name));
            other != nullptr && !overrides.rule) {
            builder.notice(fmt::format("LifeViewer reads {} as another rule, {}",
                                       quoted_excerpt(name), other->rule));
        }
        return find_rule(*builder.rule, builder.nearby_rules);
    } catch (const InputError& error) {
        if (!overrides.rule) {
            throw TextError{*builder.rule, "{}", error.what()};
        }
        builder.notice(
            fmt::format("the file's rule {} was not used", quoted_excerpt(*builder.rule)));
        return {};
    }
}

/// Puts the cells of a History, Super or Investigator pattern in the states of another rule.
Cells remarked(const Cells& cells, Marking from, Marking to, PatternBuilder& builder) {
    Cells result = converted(cells, from, to);
    if (to == Marking::none && cells.highest_state() > 1) {
        for (const std::string& notice : notices_on_dropping_marks(cells, from)) {
            builder.notice(notice);
        }
    } else if (result != cells) {
        builder.notice("the marks were converted to those of the other rule, and some were lost");
    }
    return result;
}

/// Each cell in a state that the rule lacks becomes alive.
Cells within_states(const Cells& cells, int states, PatternBuilder& builder) {
    builder.notice("cells in states that the rule lacks were made alive, as MCell does");
    Cells result;
    cells.for_each_run([&](const Run& run) {
        result.set({run.start, run.length, run.state < states ? run.state : State{1}});
    });
    return result;
}

Point centring(const Rect& bounds) {
    return Rect::centred(bounds.width, bounds.height).origin() - bounds.origin();
}

/// How far to move cells with these bounds, to put them where Golly does.
Point placement(const PatternBuilder& builder, const Rect& bounds, const Grid& grid) {
    if (builder.position) {
        return *builder.position;
    }
    if (grid == Grid{}) {
        return builder.position_hint;
    }
    if (!builder.declared_size) {
        return centring(bounds);
    }
    const Rect declared = Rect::centred(builder.declared_size->x, builder.declared_size->y);
    return !declared.empty() && grid.area().contains(declared)
               ? declared.origin()
               : Rect::centred(grid.width, grid.height).origin();
}

} // namespace

bool PatternBuilder::has_many_states() const {
    try {
        return rule && find_rule(*rule, nearby_rules).rule.states > 2;
    } catch (const InputError&) {
        return true; // It may be a rule table; finish() reports it.
    }
}

void PatternBuilder::add_comment(std::string_view text) {
    if (description.comments.size() == limits::comment_lines) {
        notice("the comments are too long; only their start was kept");
        return;
    }
    text = text.substr(0, text.find_last_not_of(" \t") + 1);
    description.comments.emplace_back(text.substr(text.starts_with(' ') ? 1 : 0));
}

void PatternBuilder::add_labelled_comment(std::string_view text) {
    Scanner scanner{trimmed(text)};
    if (description.name.empty() && scanner.take("Name:")) {
        description.name = trimmed(scanner.rest());
    } else if (description.author.empty() && scanner.take("Author:")) {
        description.author = trimmed(scanner.rest());
    } else {
        add_comment(text);
    }
}

void PatternBuilder::add_tagged_comment(std::string_view line) {
    Scanner scanner{line.substr(1)};
    const bool tagged = is_letter(scanner.peek()) && (line.size() == 2 || !is_letter(line[2]));
    const char tag = tagged ? to_lower(scanner.take_char()) : 'c';
    if (tag == 'n' && description.name.empty()) {
        description.name = trimmed(scanner.rest());
    } else if (tag == 'o' && description.author.empty()) {
        description.author = trimmed(scanner.rest());
    } else {
        add_comment(scanner.rest());
    }
}

void PatternBuilder::notice(std::string_view text) {
    if (std::ranges::find(notices, text) == notices.end()) {
        notices.emplace_back(text);
    }
}

void PatternBuilder::set_generation(std::string_view digits) {
    Scanner scanner{trimmed(digits)};
    const std::optional<Generation> count = scanner.take_signed();
    if (!count || !scanner.done() || std::abs(*count) > max_generation) {
        throw TextError{digits, "the generation {} is not a whole number from 0 to {}",
                        quoted_excerpt(trimmed(digits)), max_generation};
    }
    generation = *count;
}

std::optional<Point> take_point(Scanner& scanner) {
    scanner.skip_spaces();
    const std::string_view start = scanner.rest();
    const std::optional<Coordinate> x = scanner.take_signed();
    scanner.take_while([](char c) { return is_space(c) || c == ','; });
    const std::optional<Coordinate> y = scanner.take_signed();
    if (!x || !y) {
        return std::nullopt;
    }
    if (std::max(std::abs(*x), std::abs(*y)) > max_coordinate) {
        throw TextError{start, "the position {} is past the coordinate limit of {}",
                        quoted_excerpt(start.substr(0, start.size() - scanner.rest().size())),
                        max_coordinate};
    }
    return Point{*x, *y};
}

std::optional<Point> as_point(std::string_view text) {
    Scanner scanner{trimmed(text)};
    const std::optional<Point> point = take_point(scanner);
    return scanner.done() ? point : std::nullopt;
}

LoadedPattern finish(PatternBuilder& builder, const Overrides& overrides) {
    const RuleText written = rule_of(builder, overrides);
    const Grid written_grid = written.grid.value_or(builder.grid.value_or(Grid{}));
    Pattern pattern{builder.cells.take(), overrides.rule.value_or(written.rule),
                    overrides.grid ? overrides.grid(written_grid) : written_grid,
                    builder.generation, std::move(builder.description)};
    const bool by_parity = states_by_parity(written.rule.marking);
    // Golly centres a History pattern with its marks.
    const Rect extent = pattern.cells.bounds();
    if (!overrides.rule && !overrides.keep_marks && by_parity) {
        pattern.rule = with_marking(pattern.rule, Marking::none);
    }
    int highest = builder.cells.highest_state();
    if (highest >= written.rule.states && builder.tolerates_high_states && !overrides.rule) {
        pattern.cells = within_states(pattern.cells, written.rule.states, builder);
        highest = pattern.cells.highest_state();
    }
    // Some patterns that say History have Super's marks.
    const Marking marked =
        by_parity && highest > marks::wall ? Marking::super : written.rule.marking;
    if (marked != Marking::none && marked != pattern.rule.marking) {
        pattern.cells = remarked(pattern.cells, marked, pattern.rule.marking, builder);
    } else if (highest >= pattern.rule.states) {
        throw TextError{builder.cells.highest_state_place(),
                        "a cell is in state {}, but {} has only {} states (0 to {}); give the rule "
                        "that the pattern was made for",
                        highest,
                        to_string(pattern.rule),
                        pattern.rule.states,
                        pattern.rule.states - 1};
    }

    require_parity(pattern.grid, pattern.rule);
    if (pattern.generation < 0 && !is_reversible(pattern.rule)) {
        pattern.generation = floor_mod(pattern.generation, 2);
        builder.notice(fmt::format(
            "only a reversible rule has generations below 0, so this is now generation {}",
            pattern.generation));
    }
    Point move = placement(builder, extent, pattern.grid);
    if (!builder.position && has_parity(pattern.rule)) {
        move = move_with_parity(pattern, move, builder);
    }
    const Rect bounds = pattern.cells.bounds();
    if (pattern.grid != written_grid && !pattern.grid.area().contains(bounds.translated(move))) {
        move = move + snapped(centring(bounds) - move, pattern.rule);
        builder.notice("the pattern was moved to the middle of the grid, to fit it");
    }
    CellCollector::require_within_reach(bounds.translated(move),
                                        builder.cells.highest_state_place());
    try {
        require_fit(bounds.translated(move), pattern.grid);
    } catch (const InputError& error) {
        throw TextError{builder.cells.highest_state_place(), "{}", error.what()};
    }
    if (move != Point{}) {
        pattern.cells = pattern.cells.translated(move);
    }
    // To LifeViewer, the blank margins above and left of an RLE's cells are part of it.
    const Point size = builder.declared_size && !builder.position
                           ? Point{extent.right(), extent.bottom()}
                           : Point{extent.width, extent.height};
    const ScriptFrame frame{pattern.grid != Grid{} ? written_grid : Grid{},
                            move - builder.position.value_or(Point{}), size};
    take_up_script(pattern, frame, marked, builder.notices);
    return {std::move(pattern), std::move(builder.notices),
            builder.rule.has_value() ||
                (written.rule.table && !builder.nearby_rules.embedded.empty())};
}

} // namespace tessera::formats
