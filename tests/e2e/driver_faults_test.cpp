#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "sketch.hpp"
#include "support/files.hpp"

using namespace tessera;

TEST_CASE("A kernel that is wrong or does not compile gives way to the next engine") {
    const std::string store = "imageStore(next, place, old ^ difference);";
    const auto [right, planted, cause] =
        GENERATE_COPY(table<std::string, std::string, std::string>({
            {store, "imageStore(next, place, old | difference | 1u);",
             "compute engine gives wrong cells"},
            {store, "not GLSL;", "rejects the shader step.comp"},
            // Lanes far into a tile get no halo.
            {"lane = gl_LocalInvocationID.x;", "lane = min(gl_LocalInvocationID.x, 20u);",
             "compute engine gives wrong cells"},
        }));
    // A rule with marks has a kernel of its own from the start.
    // Mesa writes each shader to one folder, and compiles any of that name in the other instead.
    const TemporaryFolder written;
    const TemporaryFolder replacements;
    LifeViewer viewer{{"--rule", "LifeHistory", "--paused"},
                      {"TESSERA_GPU_SHAPE=shared-wide",
                       "MESA_SHADER_DUMP_PATH=" + written.path().string(),
                       "MESA_SHADER_READ_PATH=" + replacements.path().string()}};
    viewer.expect("engine", "compute");
    viewer.stroke({{-1, 0}, {1, 0}});
    viewer.quit();

    for (const auto& file : std::filesystem::directory_iterator{written.path()}) {
        std::string source = read_file(file.path(), 1 << 20);
        if (const std::size_t at = source.find(right); at != std::string::npos) {
            write_file(replacements.path() / file.path().filename(),
                       source.replace(at, right.size(), planted));
        }
    }
    viewer.start({"--paused"});
    viewer.expect_part("notice", cause);
    viewer.expect("engine", "fragment");
    viewer.press("space");
    viewer.expect("Generation", "1");
    CHECK(viewer.copied().cells == sketch("o/o/o", {0, -1}));
}
