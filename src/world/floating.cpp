#include "world/floating.hpp"

#include "automaton/phases.hpp"

namespace tessera {
namespace {

Clipping reworked(const Clipping& clipping, const Rework& rework, const Engine& engine) {
    if (const auto* offset = std::get_if<Point>(&rework)) {
        return clipping.moved(*offset);
    }
    if (const auto* turn = std::get_if<Turn>(&rework)) {
        return clipping.turned(*turn);
    }
    const auto* advance = std::get_if<rework::Advance>(&rework);
    return advance != nullptr ? clipping.advanced(engine.rule(), engine.grid(),
                                                  engine.generation() + advance->lead)
                              : Clipping{};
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
        const auto is_advance = [](const Rework& some) {
            return std::holds_alternative<rework::Advance>(some);
        };
        advance->lead = std::ranges::count_if(done, is_advance) % std::ssize(Phases{engine.rule()});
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
