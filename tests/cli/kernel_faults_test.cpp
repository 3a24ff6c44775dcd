#include "catch.hpp"
#include "cli/terminal.hpp"

#include <fmt/format.h>

TEST_CASE("a kernel that is wrong only at some seams, or in some states, is noticed") {
    const auto [shape, rule, right, planted] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            // Lanes far into a tile get no halo.
            {"shared-wide", "LifeHistory", "lane = gl_LocalInvocationID.x;",
             "lane = min(gl_LocalInvocationID.x, 20u);"},
            // The last lane of a tile stores nothing.
            {"hardware", "B3/S23", "lane < storing_lanes", "lane < storing_lanes - 1"},
            // Only the lowest bit of a state is handed on.
            {"shared-narrow", "R2,C4,S5-9,B7-8,NM", "= last.planes\\[plane\\];",
             "= plane == 0 ? last.planes[plane] : uvec4(0);"},
        }));
    // Mesa writes each shader to one folder, and compiles any of that name in the other instead.
    const std::string run = fmt::format(
        "TESSERA_GPU_SHAPE={} MESA_SHADER_DUMP_PATH=written MESA_SHADER_READ_PATH=changed "
        "tessera run - --rule {}:T4000,64 --engine compute -n 1",
        shape, rule);
    CAPTURE(run);
    const Terminal terminal;
    REQUIRE(terminal.run("mkdir written changed; " + run, "3o!").err.empty());
    const Outcome outcome = terminal.run(
        fmt::format("cp written/* changed; sed -i 's/{}/{}/' changed/*; {}", right, planted, run),
        "3o!");
    CHECK_THAT(outcome.err, mentions("gives wrong cells"));
}
