#include "world/actions.hpp"

#include "automaton/marking.hpp"
#include "automaton/parity.hpp"
#include "world/floating.hpp"

namespace tessera {
namespace {

void carry_out(Engine& engine, const action::Fill& fill) {
    const bool clearing = fill.soup.density == 0;
    if (!clearing) {
        require_soup_size(fill.region);
        engine.reserve(fill.region);
    }
    engine.clear(fill.region);
    if (!clearing) {
        write_soup(engine, fill.soup, fill.region);
    }
}

void carry_out(Engine& engine, const action::Start& start) {
    require_parity(start.pattern.grid, start.pattern.rule);
    engine.load(start.pattern);
    if (start.fill) {
        carry_out(engine, *start.fill);
    }
}

void carry_out(Engine& engine, const action::Paste& paste) {
    prepare_to_paste(engine, paste.cells, paste.mode);
    paste_cells(engine, paste.cells, paste.mode, paste.box);
}

void carry_out(Engine& engine, const action::Move& move) {
    const Floating placed{engine, move};
}

void carry_out(Engine& engine, const action::Alter& alter) {
    const Cells inside = engine.read(alter.region);
    const Generation generation = engine.generation();
    switch (alter.kind) {
    case action::Alter::Kind::invert:
        carry_out(engine, action::Fill{{.density = 1}, alter.region});
        engine.erase(inside);
        break;
    case action::Alter::Kind::clear_outside:
        engine.load({inside, engine.rule(), engine.grid(), generation});
        break;
    case action::Alter::Kind::advance_outside:
        engine.erase(inside);
        if (alter.lead != 0) {
            engine.load(
                {engine.read(everywhere), engine.rule(), engine.grid(), generation + alter.lead});
        }
        engine.step(1);
        engine.load({engine.read(everywhere), engine.rule(), engine.grid(), generation});
        engine.write(inside);
        break;
    }
}

void carry_out(Engine& /*engine*/, const action::Describe& /*describe*/) {}

void carry_out(Engine& engine, const action::SetRule& change) {
    require_parity(engine.grid(), change.rule);
    if (const Marking marking = engine.rule().marking; marking != change.rule.marking) {
        engine.load({converted(engine.read(everywhere), marking, change.rule.marking), change.rule,
                     engine.grid(), engine.generation()});
    } else {
        engine.set_rule(change.rule);
    }
}

void carry_out(Engine& engine, const action::SetGrid& change) {
    require_parity(change.grid, engine.rule());
    const Rect area = change.grid.area();
    const Rect bounds = engine.statistics().bounds;
    const Point offset =
        area.contains(bounds)
            ? Point{}
            : snapped(Rect::centred(bounds.width, bounds.height).origin() - bounds.origin(),
                      engine.rule());
    if (!change.crop) {
        require_fit(bounds.translated(offset), change.grid);
    }
    Cells kept = engine.read(area.translated(-offset).intersected(bounds));
    engine.load({offset == Point{} ? std::move(kept) : kept.translated(offset), engine.rule(),
                 change.grid, engine.generation()});
}

void carry_out(Engine& engine, const action::Steps& steps) {
    engine.step(steps.count);
}

} // namespace

void apply_action(Engine& engine, const Action& action) {
    std::visit([&](const auto& kind) { carry_out(engine, kind); }, action);
}

void prepare_to_paste(Engine& engine, const Cells& cells, PasteMode mode) {
    if (const Rect bounds = cells.bounds(); mode != PasteMode::erase && !bounds.empty()) {
        require_states(cells, engine.rule());
        require_fit(bounds, engine.grid());
        // A tree goes to an engine that needs no room made for it, if there is a choice.
        if (cells.tree() == nullptr) {
            engine.reserve(bounds);
        }
    }
}

void paste_cells(Engine& engine, const Cells& cells, PasteMode mode, const Rect& box) {
    switch (mode) {
    case PasteMode::replace:
        engine.clear(box);
        [[fallthrough]];
    case PasteMode::add:
        engine.write(cells);
        break;
    case PasteMode::toggle: {
        Cells added = cells;
        added.erase(engine.read(cells.bounds()));
        engine.erase(cells);
        engine.write(added);
        break;
    }
    case PasteMode::erase:
        engine.erase(cells);
        break;
    }
}

std::size_t bytes_of(const Action& action) {
    if (const auto* move = std::get_if<action::Move>(&action)) {
        return sizeof action + move->source.cells.bytes() + move->reworks.size() * sizeof(Rework);
    }
    if (const auto* start = std::get_if<action::Start>(&action)) {
        return sizeof action + start->pattern.cells.bytes();
    }
    const auto* paste = std::get_if<action::Paste>(&action);
    return sizeof action + (paste != nullptr ? paste->cells.bytes() : 0);
}

} // namespace tessera
