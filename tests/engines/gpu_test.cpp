// What keeps the GPU engines safe from drivers, and quick to take a new rule.

#include "catch.hpp"
#include "engines/gpu/compute_engine.hpp"
#include "engines/gpu/gpu_backend.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "rules/rule_text.hpp"
#include "support/error.hpp"

#include <future>

using namespace tessera;

namespace {

class FieldlessBackend final : public gpu::GpuBackend {
public:
    FieldlessBackend() : GpuBackend{"step.frag", gpu::fragment_shape} {}

    std::string_view name() const override { return "fieldless"; }
    std::unique_ptr<Field> make_field(Layout /*layout*/) override { return nullptr; }

    gpu::Kernel kernel_for(const Rule& rule) {
        return kernel(rule, make_layout({}, {0, 0, 64, 64}, rule.range(), rule.planes()), 1);
    }
};

unsigned reset_reports = 0;

unsigned report_reset_once() {
    constexpr unsigned guilty_context_reset = 0x8253;
    return reset_reports++ == 0 ? guilty_context_reset : 0;
}

} // namespace

TEST_CASE("new rules of the nearest neighbours share one kernel, until a run repays their own") {
    FieldlessBackend backend;
    const Rule isotropic = parse_rule("B2n3/S23-q").rule;
    CHECK(&backend.kernel_for(isotropic).program == &backend.kernel_for(Rule{}).program);
    backend.expect_run(isotropic, RunLength::moderate);
    CHECK(&backend.kernel_for(isotropic).program != &backend.kernel_for(Rule{}).program);
}

TEST_CASE("the kernel that takes a rule as data steps as the reference does") {
    Lockstep engines;
    Random random{1};
    for (const int states : {2, 3, 4, 6, 256}) {
        Rule rule = arbitrary_rule(RuleFamily::map, random);
        std::get<BlockRule>(rule.transition).lives.reset(0);
        rule.states = states;
        const Grid grid = Grid::torus(150, 21);
        engines.load({arbitrary_cells(rule, grid.area(), random), rule, grid});
        engines.step(5);
    }
}

TEST_CASE("a costly kernel gets fewer cells at once, and steps them all") {
    FieldlessBackend backend;
    const gpu::Kernel costly = backend.kernel_for(parse_rule("R5,C0,M1,S34..58,B34..45,NM").rule);
    CHECK(backend.cells_at_once({costly.program, 1, 100}) == gpu::max_cells_at_once);
    CHECK(backend.cells_at_once({costly.program, 1, 4096}) == gpu::max_cells_at_once / 4);

    gpu::KernelShape shape = gpu::software_shape;
    shape.dispatch_budget = 50'000;
    Lockstep engines{gpu::make_compute_engine(shape)};
    Random random{1};
    const Grid grid = Grid::torus(300, 90);
    engines.load({arbitrary_cells({}, grid.area(), random), {}, grid});
    engines.step(9);
}

TEST_CASE("after a reset of the device, nothing passes for a result") {
    // Other tests of this process keep their own contexts.
    std::async(std::launch::async, [] {
        const std::unique_ptr<Engine> engine = gpu::make_compute_engine();
        engine->step(1);
        gl::initialise_context([](const char* /*name*/) {
            return reinterpret_cast<gl::GlFunction>(report_reset_once);
        });
        CHECK_THROWS_WITH(engine->step(1), mentions("reset the graphics device"));
        CHECK_THROWS_AS(engine->read(everywhere), Failure);
        CHECK_THROWS_AS(engine->statistics(), Failure);
    }).get();
}
