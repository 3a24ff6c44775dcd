#include "world/actions.hpp"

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
    engine.load(start.pattern);
    if (start.fill) {
        carry_out(engine, *start.fill);
    }
}

void carry_out(Engine& engine, const action::Paste& paste) {
    const Rect bounds = paste.cells.bounds();
    if (paste.mode != PasteMode::erase && !bounds.empty()) {
        require_states(paste.cells, engine.rule());
        require_fit(bounds, engine.grid());
        // A tree goes to an engine that needs no room made for it, if there is a choice.
        if (paste.cells.tree() == nullptr) {
            engine.reserve(bounds);
        }
    }
    engine.clear(paste.lifted);
    switch (paste.mode) {
    case PasteMode::replace:
        engine.clear(paste.box);
        [[fallthrough]];
    case PasteMode::add:
        engine.write(paste.cells);
        break;
    case PasteMode::toggle: {
        Cells added = paste.cells;
        added.erase(engine.read(bounds));
        engine.erase(paste.cells);
        engine.write(added);
        break;
    }
    case PasteMode::erase:
        engine.erase(paste.cells);
        break;
    }
}

void carry_out(Engine& engine, const action::SetRule& change) {
    engine.set_rule(change.rule);
}

void carry_out(Engine& engine, const action::SetGrid& change) {
    const Rect area = change.grid.area();
    const Rect bounds = engine.statistics().bounds;
    const Point offset =
        area.contains(bounds)
            ? Point{}
            : Rect::centred(bounds.width, bounds.height).origin() - bounds.origin();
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

std::size_t bytes_of(const Action& action) {
    if (const auto* start = std::get_if<action::Start>(&action)) {
        return sizeof action + start->pattern.cells.bytes();
    }
    const auto* paste = std::get_if<action::Paste>(&action);
    return sizeof action + (paste != nullptr ? paste->cells.bytes() : 0);
}

} // namespace tessera
