#include "workspace/building/chores.hpp"

#include "automaton/parity.hpp"
#include "support/scanner.hpp"

namespace tessera {
namespace {

/// `count` copies, each `stride` on from the last.
Cells in_a_row(Cells cells, Point stride, Coordinate count) {
    Cells row;
    for (Coordinate copies = 1; count > 0; count /= 2, copies *= 2) {
        if (count % 2 == 1) {
            row.overlay(cells.translated(stride * (count - 1) * copies));
        }
        if (count > 1) {
            cells.overlay(cells.translated(stride * copies));
        }
    }
    return row;
}

/// The cells of `region` that are in state `from`, in state `to`.
Cells recoloured(Engine& engine, const Rect& region, State from, State to) {
    const Cells present = engine.read(region);
    Cells cells;
    if (from == 0) {
        require_soup_size(region);
        for (Coordinate y = region.y; y < region.bottom(); ++y) {
            cells.set({{region.x, y}, region.width, to});
        }
        cells.erase(present);
        return cells;
    }
    present.for_each_run([&](const Run& run) {
        if (run.state == from) {
            cells.set({run.start, run.length, to});
        }
    });
    return cells;
}

} // namespace

void tile_selection(Workspace& workspace, Coordinate columns, Coordinate rows) {
    const Rect box = workspace.editor().selection();
    const Status& status = workspace.status();
    if (box.empty() || columns < 1 || rows < 1 || columns > max_grid_side / box.width ||
        rows > max_grid_side / box.height) {
        throw InputError{"each number must be at least 1, and the tiles at most {} cells a side",
                         max_grid_side};
    }
    const Rect whole{box.x, box.y, box.width * columns, box.height * rows};
    require_fit(whole, status.grid);
    const Point across{columns > 1 ? box.width : 0, 0};
    const Point down{0, rows > 1 ? box.height : 0};
    if (snapped(across, status.rule) != across || snapped(down, status.rule) != down) {
        throw InputError{"under this rule, tiles with an odd side would not all evolve alike; "
                         "select an even width and height"};
    }
    workspace.simulation().post([=](World& world) {
        Cells tiles = in_a_row(in_a_row(world.selected(box), across, columns), down, rows);
        world.perform(action::Paste{std::move(tiles), PasteMode::replace, whole});
    });
    workspace.editor().select(whole);
}

void make_torus_of_selection(Workspace& workspace) {
    const Rect box = workspace.editor().selection();
    if (std::max(box.width, box.height) > max_grid_side) {
        throw InputError{"a torus has at most {} cells a side; select less", max_grid_side};
    }
    const Grid torus = Grid::torus(box.width, box.height);
    require_parity(torus, workspace.status().rule);
    workspace.simulation().post([box, torus](World& world) {
        Engine& engine = world.engine();
        const Point offset = torus.area().origin() - box.origin();
        // A move that keeps the rule's parity may fall a cell short. What sticks out goes round.
        const Point short_by = offset - snapped(offset, engine.rule());
        const Cells around = in_a_row(in_a_row(world.selected(box).translated(offset - short_by),
                                               {box.width, 0}, short_by.x + 1),
                                      {0, box.height}, short_by.y + 1);
        world.perform(action::Start{.pattern = {around.cropped(torus.area()), engine.rule(), torus,
                                                engine.generation(), world.description()},
                                    .continues = true});
    });
    workspace.editor().select({});
    workspace.navigator().frame({torus, {}});
}

void replace_state(Workspace& workspace, std::int64_t from, std::int64_t to) {
    const Status& status = workspace.status();
    if (std::min(from, to) < 0 || std::max(from, to) >= status.rule.states) {
        throw InputError{"this rule's states go from 0 to {}", status.rule.states - 1};
    }
    const Rect selection = workspace.editor().selection();
    if (from == 0 && selection.empty() && !status.grid.bounded()) {
        throw InputError{"state 0 has no end here; select the part to change first"};
    }
    workspace.editor().select(selection);
    workspace.simulation().post([=, &notices = workspace.notices()](World& world) {
        Engine& engine = world.engine();
        Cells cells = recoloured(engine, selection.empty() ? engine.grid().area() : selection,
                                 static_cast<State>(from), static_cast<State>(to > 0 ? to : 1));
        if (cells.empty()) {
            notices.inform(fmt::format("No cell there is in state {}.", from));
        } else if (from != to) {
            world.perform(
                action::Paste{std::move(cells), to > 0 ? PasteMode::add : PasteMode::erase});
        }
    });
}

void keep_view(Workspace& workspace, std::string_view name) {
    if (trimmed(name).empty()) {
        throw InputError{"type a name for the view"};
    }
    workspace.amend_document([view = NamedView{std::string{trimmed(name)},
                                               workspace.camera().goal()}](Document& document) {
        const auto same = std::ranges::find(document.views, view.name, &NamedView::name);
        (same != document.views.end() ? *same : document.views.emplace_back()) = view;
        // A document that is only being browsed would give way to the next, with its views.
        document.arrival = Arrival::opened;
    });
}

void forget_view(Workspace& workspace, std::string name) {
    workspace.amend_document([name = std::move(name)](Document& document) {
        std::erase_if(document.views, [&](const NamedView& view) { return view.name == name; });
    });
}

void go_to_next_view(Workspace& workspace) {
    const std::vector<NamedView>& views = workspace.document().views;
    if (views.empty()) {
        workspace.notices().inform("This document has no named views yet.");
        return;
    }
    // From the back, so that two names for one place cannot trap it.
    const auto next =
        std::ranges::find(views.rbegin(), views.rend(), workspace.camera().goal(), &NamedView::pose)
            .base();
    workspace.navigator().steer_to((next != views.end() ? *next : views.front()).pose);
}

} // namespace tessera
