// The window of release 52951a3 wrote the files in state/. Never change them.

#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "formats/pattern_file.hpp"
#include "locations.hpp"

using namespace tessera;

TEST_CASE("state that the release saved opens whole", "[window]") {
    const std::filesystem::path released = test_data("release/state");
    const TemporaryFolder folder;
    std::filesystem::copy(released, folder / "tessera");
    LifeViewer viewer{{}, {"XDG_STATE_HOME=" + folder.path().string()}};
    viewer.expect("Generation", "12,345");
    viewer.expect("activity", "Paused");
    CHECK(viewer.copied() == load_pattern(released / "world.rle").pattern);
    // The camera is where it was, far from the origin.
    CHECK(viewer.find("origin").min.x < -1e9);
    CHECK_FALSE(viewer.shows("notice", "cannot be used"));
    viewer.quit();
}
