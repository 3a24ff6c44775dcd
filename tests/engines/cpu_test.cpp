#include "catch.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"

#include <hwy/targets.h>

using namespace tessera;

TEST_CASE("many random rules agree with the reference on every instruction set") {
    Random random{31};
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        INFO(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        Lockstep engines{cpu::make_cpu_engine()};
        for (int round = 0; round < 40; ++round) {
            const Rule rule =
                arbitrary_rule(random.pick(rule_families), random, random.between(1, 5));
            const Rect region = Rect::centred(random.between(1, 40), random.between(1, 20));
            const Grid grid = random.pick(grids_of_size(region.width, region.height, random));
            engines.load(
                {arbitrary_cells(rule, region.intersected(grid.area()), random), rule, grid});
            engines.step(random.between(1, 18 / rule.range()));
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("rules too wide for a circuit agree with the reference", "[threads]") {
    Lockstep engines{cpu::make_cpu_engine()};
    Random random{32};
    for (const Grid& grid : grids_of_size(26, 19, random)) {
        const Rule rule = arbitrary_rule(RuleFamily::range, random, random.between(11, 18));
        const Rect region = Rect::centred(26, 19).intersected(grid.area());
        engines.load({arbitrary_cells(rule, region, random), rule, grid});
        engines.step(2);
    }
}

TEST_CASE("threads share a large soup without changing the result", "[threads]") {
    Lockstep engines{cpu::make_cpu_engine()};
    Random random{33};
    const Grid grid = Grid::torus(1000, 400);
    engines.load({arbitrary_cells({}, grid.area(), random), {}, grid});
    engines.step(17);
}
