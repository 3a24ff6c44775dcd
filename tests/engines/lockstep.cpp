#include "engines/lockstep.hpp"

#include "automaton/reference_engine.hpp"
#include "catch.hpp"
#include "engines/verify/verification.hpp"
#include "gl/device.hpp"
#include "platform/environment.hpp"
#include "rules/rule_text.hpp"

#include <limits>

using namespace tessera;

Lockstep::Lockstep() : reference_{make_reference_engine()}, uses_opengl_{true} {
    platform::set_environment_variable("TESSERA_GL_DEBUG", "1");
    AvailableEngines available = available_engines();
    CAPTURE(available.obstacles);
    REQUIRE(available.obstacles.empty());
    fast_ = std::move(available.variants);
}

Lockstep::Lockstep(std::unique_ptr<Engine> engine) : reference_{make_reference_engine()} {
    fast_.push_back({std::move(engine)});
}

void Lockstep::on_fast(const std::function<void(Engine&)>& call) {
    for (const EngineVariant& variant : fast_) {
        // HashLife alone sits out the range rules.
        if (fast_.size() > 1 && variant.engine->name() == "hashlife" &&
            reference_->rule().range() > 1) {
            continue;
        }
        INFO(variant.label());
        call(*variant.engine);
        // The count is empty, which fails too, if the driver is not reporting its errors.
        REQUIRE((!uses_opengl_ || gl::debug_error_count() == 0));
    }
}

void Lockstep::on_all(const std::function<void(Engine&)>& call) {
    call(*reference_);
    on_fast(call);
}

void Lockstep::load(const Pattern& pattern) {
    on_all([&](Engine& engine) { engine.load(pattern); });
}

void Lockstep::tune() {
    on_all([](Engine& engine) { engine.prepare(std::numeric_limits<Generation>::max()); });
}

void Lockstep::step(Generation count) {
    on_all([&](Engine& engine) { engine.step(count); });
    require_agreement();
}

void Lockstep::require_agreement() {
    INFO(to_string(reference_->rule(), reference_->grid()));
    INFO("generation " << reference_->generation());
    const Cells expected = reference_->read(everywhere);
    on_fast([&](Engine& engine) {
        if (const auto cell = first_difference(engine.read(everywhere), expected)) {
            FAIL("the cell (" << cell->x << ", " << cell->y << ") differs");
        }
        REQUIRE(engine.generation() == reference_->generation());
        REQUIRE(engine.statistics() == statistics_of(expected));
    });
}
