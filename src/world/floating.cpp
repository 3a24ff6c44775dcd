#include "world/floating.hpp"

#include "automaton/phases.hpp"

namespace tessera {
namespace {

Clipping reworked(const Clipping& clipping, const Rework& rework, const Engine& engine) {
    if (const auto* offset = std::get_if<Point>(&rework)) {
        return clipping.moved(*offset);
    }
    if (const auto* turn = std::get_if<Turn>(&rework)) {
        return clipping.turned(*turn, engine.rule());
    }
    if (const auto* rewind = std::get_if<rework::Rewind>(&rework)) {
        return clipping.rewound(engine.rule(), engine.generation() + rewind->lead, rewind->count);
    }
    const auto* advance = std::get_if<rework::Advance>(&rework);
    return advance != nullptr ? clipping.advanced(engine.rule(), engine.grid(),
                                                  engine.generation() + advance->lead)
                              : Clipping{};
}

/// How many of the rule's phases these reworks take cells ahead of the world.
Generation lead_after(const std::vector<Rework>& reworks, const Rule& rule) {
    const Generation phases = std::ssize(Phases{rule});
    Generation lead = 0;
    for (const Rework& rework : reworks) {
        const auto* rewind = std::get_if<rework::Rewind>(&rework);
        lead += std::holds_alternative<rework::Advance>(rework) ? 1 : 0;
        lead = floor_mod(lead - (rewind != nullptr ? rewind->count : 0), phases);
    }
    return lead;
}

} // namespace

Floating::Floating(Engine& engine, const action::Move& move)
    : action_{move},
      clipping_{move.lifts ? engine.read(move.source.box) : move.source.cells, move.source.box} {
    for (const Rework& rework : move.reworks) {
        clipping_ = reworked(clipping_, rework, engine);
    }
    prepare_to_paste(engine, clipping_.cells, move.mode);
    if (move.lifts) {
        engine.clear(move.source.box);
    }
    put_down(engine);
}

void Floating::rework(Engine& engine, Rework rework) {
    std::vector<Rework>& done = action_.reworks;
    if (auto* advance = std::get_if<rework::Advance>(&rework)) {
        advance->lead = lead_after(done, engine.rule());
    } else if (auto* rewind = std::get_if<rework::Rewind>(&rework)) {
        rewind->lead = lead_after(done, engine.rule());
    }
    Clipping next = reworked(clipping_, rework, engine);
    prepare_to_paste(engine, next.cells, action_.mode);
    engine.clear(clipping_.box);
    engine.write(covered_);
    clipping_ = std::move(next);
    put_down(engine);

    Point* const earlier = done.empty() ? nullptr : std::get_if<Point>(&done.back());
    if (const auto* offset = std::get_if<Point>(&rework); offset != nullptr && earlier != nullptr) {
        *earlier = *earlier + *offset;
    } else {
        done.push_back(rework);
    }
}

void Floating::put_down(Engine& engine) {
    covered_ = engine.read(clipping_.box);
    paste_cells(engine, clipping_.cells, action_.mode, clipping_.box);
}

} // namespace tessera
