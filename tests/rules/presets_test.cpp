#include "catch.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "rules/presets.hpp"
#include "rules/rule_text.hpp"

using namespace tessera;

TEST_CASE("each preset is found by its name and by its rule") {
    CHECK(presets().size() >= 30);
    for (const Preset& preset : presets()) {
        CAPTURE(preset.name);
        const Rule rule = parse_rule(preset.rule).rule;
        CHECK(parse_rule(preset.name).rule == rule);
        CHECK(find_preset(rule) == &preset);
    }
    CHECK(find_preset(parse_rule("B8/S8").rule) == nullptr);
}

TEST_CASE("each preset's showcase is still changing after a while, whatever the seed") {
    const auto engine = cpu::make_cpu_engine();
    for (const Preset& preset : presets()) {
        for (std::uint64_t seed = 0; seed < 5 && preset.density > 0; ++seed) {
            CAPTURE(preset.name, seed);
            engine->load(showcase(parse_rule(preset.rule).rule, seed));
            engine->step(20);
            const Cells before = engine->read(everywhere);
            engine->step(2);
            CHECK(engine->read(everywhere) != before);
        }
    }
}
