#include "catch.hpp"
#include "cli/terminal.hpp"

#include <nlohmann/json.hpp>

namespace {

/// What macOS offers: no compute shaders.
const std::string opengl_3_3 =
    "MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330 "
    "MESA_EXTENSION_OVERRIDE='-GL_ARB_compute_shader -GL_ARB_shader_storage_buffer_object' "
    "LIBGL_ALWAYS_SOFTWARE=1 ";
const std::string without_opengl = "__EGL_VENDOR_LIBRARY_FILENAMES=/nonexistent ";
const std::string small_run = "tessera run --soup 0.5 --size 40x40 -n 3 --json";

nlohmann::json json_printed_by(const std::string& command) {
    const Outcome outcome = Terminal{}.run(command);
    INFO(outcome.err);
    REQUIRE(outcome.status == 0);
    return nlohmann::json::parse(outcome.out);
}

} // namespace

// tests/release runs the whole of it.
TEST_CASE("verify finds no mismatch on any engine") {
    const nlohmann::json report = json_printed_by("tessera verify --quick --json");
    CHECK(report["engines"] == nlohmann::json{"compute", "fragment", "cpu", "hashlife"});
    CHECK(report["cases"] > 100);
    CHECK(report["mismatches"] == 0);
}

TEST_CASE("on OpenGL 3.3 the fragment engine is right, and compute says why it is missing") {

    const nlohmann::json report = json_printed_by(opengl_3_3 + "tessera verify --quick --json");
    CHECK(report["engines"] == nlohmann::json::array({"fragment", "cpu", "hashlife"}));
    CHECK(report["mismatches"] == 0);

    const Outcome named = Terminal{}.run(opengl_3_3 + small_run + " --engine compute");
    CHECK(named.status == 1);
    CHECK_THAT(named.err, mentions("needs OpenGL 4.3"));
}

TEST_CASE("a short run needs no OpenGL, and a named shader says that it does") {
    CHECK(json_printed_by(small_run)["engines"] == nlohmann::json::array({"cpu"}));
    CHECK(json_printed_by(without_opengl + small_run)["engine"] == "cpu");

    const Outcome named = Terminal{}.run(without_opengl + small_run + " --engine fragment");
    CHECK(named.status == 1);
    CHECK_THAT(named.err, mentions("--engine cpu"));
}

// The sanitizers reserve terabytes of addresses, so they cannot start under a cap.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_CASE("a grid too large for memory is refused with the amount needed") {
    const std::string engine = GENERATE("compute", "fragment", "cpu");
    const Outcome outcome = Terminal{}.run("ulimit -v 4000000; tessera run --soup 0.5 -n 1 "
                                           "--size 65536x65536 --rule /2/256 --engine " +
                                           engine);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions("needs 8224 MiB of memory"));
}
#endif

TEST_CASE("bench reports each engine and both compute shapes") {
    const nlohmann::json report = json_printed_by("tessera bench --size 64x48 --json");
    CHECK_FALSE(report["renderer"].get<std::string>().empty());
    std::vector<std::string> measured;
    for (const nlohmann::json& result : report["results"]) {
        measured.push_back(result["engine"].get<std::string>() + " " +
                           result["shape"].get<std::string>());
        CHECK(result["width"] == 64);
        CHECK(result["cell_updates_per_second"] > 0);
    }
    CHECK(measured ==
          std::vector<std::string>{"compute software", "compute hardware", "fragment ", "cpu "});
}

TEST_CASE("bench --tune checks and times every shape, and later runs use the fastest") {
    const Terminal terminal;
    const std::string state = "XDG_STATE_HOME=$PWD/state ";
    const Outcome outcome = terminal.run(state + "tessera bench --tune --size 128x64 --json");
    REQUIRE(outcome.status == 0);
    CHECK(outcome.err.empty());
    const auto report = nlohmann::json::parse(outcome.out);
    CHECK(report["results"].size() >= 5);
    const auto fastest = std::ranges::max(report["results"], {}, [](const nlohmann::json& result) {
        return result["cell_updates_per_second"].get<double>();
    });
    CHECK(report["kept"] == fastest["shape"]);
    CHECK_THAT(terminal.run("cat state/tessera/kernel-shapes.txt").out,
               mentions(report["renderer"]) && mentions(report["kept"]));

    const Outcome later =
        terminal.run("sed -i 's/[a-z-]*$/shared-narrow/' state/tessera/kernel-shapes.txt && " +
                     state + "tessera bench --size 8x8");
    CHECK_THAT(later.out, mentions("shared-narrow"));
}
