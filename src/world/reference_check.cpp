#include "world/reference_check.hpp"

#include "automaton/reference_engine.hpp"

namespace tessera {

void ReferenceCheck::follow(Engine& engine, const Action& action) {
    // Beyond this the reference is too slow to keep up with even so small a grid.
    constexpr int widest_range = 10;
    if (engine.grid() != Grid::classic() || engine.rule().range() > widest_range) {
        *this = {};
        return;
    }
    const bool starting = std::holds_alternative<action::Start>(action);
    const bool following = comparison_.has_value();
    if (starting || !following) {
        reference_ = make_reference_engine();
        comparison_ = Comparison{};
    }
    if (starting || following) {
        apply_action(*reference_, action);
    } else {
        reference_->load(snapshot(engine));
    }
    ++comparison_->count;
    if (!comparison_->mismatch && engine.read(everywhere) != reference_->read(everywhere)) {
        comparison_->mismatch = engine.generation();
    }
}

void ReferenceCheck::start_again_from(Engine& engine) {
    if (reference_) {
        reference_->load(snapshot(engine));
    }
}

} // namespace tessera
