// The selection and the clipboard.

#include "automaton/soup.hpp"
#include "formats/pattern_file.hpp"
#include "formats/writers.hpp"
#include "script/function.hpp"
#include "support/scanner.hpp"
#include "world/clipping.hpp"

#include <array>

namespace tessera::script {
namespace {

Rect selected_box(Session& session) {
    const Rect selection = session.universe().setup.selection;
    if (selection.empty()) {
        throw InputError{"nothing is selected"};
    }
    return selection;
}

void set_selection(Session& session, Rect cells) {
    Universe& universe = session.universe();
    if (!universe.grid().area().contains(cells)) {
        throw InputError{"the rectangle reaches outside the grid"};
    }
    universe.setup.selection = cells;
}

Rect getselrect(Session& session) {
    return session.universe().setup.selection;
}

void fitsel(Session& session) {
    session.fit(selected_box(session));
}

void shrink(Session& session, std::optional<bool> remove_if_empty) {
    const Rect live = session.universe().read(selected_box(session)).bounds();
    if (!live.empty() || remove_if_empty.value_or(false)) {
        set_selection(session, live);
    }
}

void clear(Session& session, Integer outside) {
    Universe& universe = session.universe();
    const Rect box = selected_box(session);
    outside != 0 ? universe.replace_all(universe.read(box)) : universe.replace(box, {});
}

void randfill(Session& session, Integer percent) {
    Universe& universe = session.universe();
    const Rect box = selected_box(session);
    require_soup_size(box);
    const Soup soup{static_cast<double>(in_range(percent, 1, 100, "the percentage")) / 100,
                    session.random().next()};
    universe.replace(box, soup_cells(soup, box, universe.rule()));
}

void flip(Session& session, Integer up_down) {
    Universe& universe = session.universe();
    const Rect box = selected_box(session);
    const Clipping cells{universe.read(box), box};
    universe.replace(box, cells.turned(up_down != 0 ? Turn::up_down : Turn::left_right).cells);
}

void rotate(Session& session, Integer anticlockwise) {
    Universe& universe = session.universe();
    const Rect box = selected_box(session);
    const Clipping turned = Clipping{universe.read(box), box}.turned(
        anticlockwise != 0 ? Turn::anticlockwise : Turn::clockwise);
    // Golly keeps the middle cell in place, or the one above and to the left of the middle.
    const Coordinate shift = (box.width - 1) / 2 - (box.height - 1) / 2;
    const Clipping placed = turned.moved(box.origin() + Point{shift, -shift} - turned.box.origin());
    set_selection(session, placed.box);
    universe.replace(box, {});
    universe.replace(placed.box, placed.cells);
}

void advance(Session& session, Integer outside, Integer generations) {
    if (generations <= 0) {
        return;
    }
    Universe& universe = session.universe();
    const Rect box = selected_box(session);
    const Cells inside = universe.read(box);
    Cells moving = outside != 0 ? universe.read() : inside;
    // Cells that cross the selection's edge die, in each generation.
    for (Integer done = 0; done < generations && !moving.empty(); ++done) {
        session.check_in();
        Universe& alone = session.scratch();
        moving.erase(outside != 0 ? moving.cropped(box) : Cells{});
        alone.replace_all(std::move(moving));
        alone.set_generation(universe.generation() + done);
        session.step(alone, 1);
        moving = alone.read(outside != 0 ? everywhere : box);
    }
    if (outside != 0) {
        universe.replace_all(std::move(moving));
        universe.replace(box, inside);
    } else {
        universe.replace(box, moving);
    }
}

void copy(Session& session) {
    Universe& universe = session.universe();
    const Rect box = selected_box(session);
    std::string text;
    formats::append_bare_rle(text, {universe.read(box), universe.rule(), universe.grid()}, box);
    session.host().set_clipboard(std::move(text));
}

void cut(Session& session) {
    copy(session);
    clear(session, 0);
}

/// The size in the header of bare RLE, which takes in its empty borders.
Rect declared_box(std::string_view text) {
    Scanner scanner{text};
    while (scanner.peek() == '#' && !scanner.take("#CXRLE")) {
        scanner.take_while([](char c) { return c != '\n'; });
        scanner.skip_spaces();
    }
    const auto take_side = [&](std::string_view name) {
        const auto is_filler = [](char c) { return is_space(c) || c == ',' || c == '='; };
        scanner.take_while(is_filler);
        const bool named = scanner.take(name);
        scanner.take_while(is_filler);
        return named ? std::min(scanner.take_unsigned().value_or(0), max_coordinate) : 0;
    };
    return {0, 0, take_side("x"), take_side("y")};
}

/// With the corner of its box at the origin.
std::pair<Clipping, Rule> clipboard_pattern(Session& session) {
    const std::string text = session.host().clipboard();
    if (trimmed(text).empty()) {
        throw InputError{"the clipboard is empty; copy a pattern first"};
    }
    const Pattern pattern = read_pattern(text, "the clipboard",
                                         {.grid = [](const Grid&) { return Grid{}; },
                                          .keep_marks = true,
                                          .assumed_rule = session.universe().rule()})
                                .pattern;
    const Rect box = declared_box(text).united(pattern.cells.bounds());
    return {Clipping{pattern.cells, box}.moved(-box.origin()), pattern.rule};
}

std::tuple<Integer, Integer, Integers> getclip(Session& session) {
    const auto [clipping, rule] = clipboard_pattern(session);
    return {clipping.box.width, clipping.box.height, array_of(clipping.cells, rule)};
}

void paste(Session& session, Point corner, const std::string& mode_name) {
    enum class Mode { copy, with_or, with_and, with_xor };
    constexpr std::array<std::string_view, 4> names{"copy", "or", "and", "xor"};
    const auto mode = static_cast<Mode>(place_among(mode_name, names));
    Universe& universe = session.universe();
    static_cast<void>(universe.at(corner)); // It must be in the grid.
    const auto [clipped, box] = clipboard_pattern(session).first.moved(corner);
    const Cells cells =
        within_states(clipped.cropped(universe.grid().area()), universe.rule().states);
    if (mode == Mode::copy || mode == Mode::with_or) {
        universe.replace(mode == Mode::copy ? box : Rect{}, cells);
        return;
    }
    const Cells old = universe.read(box);
    Cells result = mode == Mode::with_xor ? old : Cells{};
    cells.for_each_cell([&](Point cell, State state) {
        const int sum = state ^ old.at(cell);
        if (mode == Mode::with_and ? sum == 0 : sum < universe.rule().states) {
            result.set(cell, mode == Mode::with_and ? state : static_cast<State>(sum));
        }
    });
    universe.replace(box, result);
}

std::string getclipstr(Session& session) {
    return session.host().clipboard();
}

void setclipstr(Session& session, std::string text) {
    session.host().set_clipboard(std::move(text));
}

} // namespace

Functions selection_functions() {
    return {{"select", set_selection},
            {"getselrect", getselrect},
            {"fitsel", fitsel},
            {"shrink", shrink},
            {"clear", clear},
            {"randfill", randfill},
            {"flip", flip},
            {"rotate", rotate},
            {"advance", advance},
            {"copy", copy},
            {"cut", cut},
            {"paste", paste},
            {"getclip", getclip},
            {"getclipstr", getclipstr},
            {"setclipstr", setclipstr}};
}

} // namespace tessera::script
