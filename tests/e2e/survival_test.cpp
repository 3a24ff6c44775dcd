#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "sketch.hpp"
#include "support/files.hpp"
#include "support/state_store.hpp"
#include "workspace/state/encoding.hpp"

#include <csignal>

using namespace tessera;

namespace {

/// The world that a state folder holds, if it holds one yet.
std::optional<Pattern> autosaved(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "document-1.state";
    if (!std::filesystem::exists(file)) {
        return std::nullopt;
    }
    const WorldRecord record =
        state::read_history(unseal_state(read_file(file, StateStore::max_bytes)), {});
    return std::get<action::Start>(*record.present).pattern;
}

} // namespace

TEST_CASE("Work comes back after a kill") {
    LifeViewer viewer{{"--rule", "B36/S23:T40,30", "--paused"}};
    viewer.click("View");
    viewer.click("Ember");
    viewer.stroke({{0, 0}, {4, 0}});
    viewer.press("space");
    const Pattern before = viewer.copied();
    viewer.wait_until("the work to be saved", [&] {
        return autosaved(viewer.state_folder()) == before &&
               std::filesystem::exists(viewer.state_folder() / "documents.state");
    });
    CHECK(viewer.kill(SIGKILL) == 128 + SIGKILL);

    viewer.start();
    CHECK(viewer.copied() == before);
    viewer.expect("Ember", "on");
    viewer.expect("activity", "Paused");
    viewer.press("ctrl+r");
    CHECK(viewer.copied().cells == sketch("ooooo"));
    viewer.quit();
}

TEST_CASE("Ctrl+C in the terminal saves at once, and that work stays beside a new pattern") {
    LifeViewer viewer;
    viewer.stroke({{0, 0}, {4, 0}});
    CHECK(viewer.kill(SIGINT) == 0);

    viewer.start({"--soup", "0.5", "--size", "20x20", "--paused"});
    viewer.expect("world", "B3/S23:T20,20");
    viewer.click("Document Untitled *");
    CHECK(viewer.copied().cells == sketch("ooooo"));
    viewer.quit();
}

TEST_CASE("Two windows each keep their own work") {
    LifeViewer first;
    first.stroke({{0, 0}, {1, 0}});
    {
        LifeViewer second{{"--edges", "grow", "--paused"},
                          {"XDG_STATE_HOME=" + first.file("state").string()}};
        second.expect_part("notice", "already open");
        second.stroke({{0, 0}, {0, 2}});
        second.quit();
    }
    CHECK(first.kill(SIGTERM) == 0);
    CHECK(autosaved(first.state_folder())->cells == sketch("oo"));
    CHECK(autosaved(first.state_folder() / "window-2")->cells == sketch("o/o/o"));
}

TEST_CASE("Without a state folder that can be written, the user is told and can still save") {
    // Permissions do not stop the superuser, but a file in the folder's place stops everyone.
    const TemporaryFolder folder;
    write_file(folder / "file", "");
    LifeViewer viewer{{"--edges", "grow", "--paused"},
                      {"XDG_STATE_HOME=" + (folder / "file").string()}};
    viewer.stroke({{0, 0}, {2, 0}});
    viewer.expect_part("notice", "cannot be kept");
    CHECK(viewer.saved().cells == sketch("ooo"));
    viewer.quit();
}

TEST_CASE("A minimised window goes on running and saving, and comes back") {
    const TemporaryFolder folder;
    write_file(folder / "jwmrc", "<JWM></JWM>");
    LifeViewer viewer{{"--soup", "0.4", "--size", "64x64"}};
    const Process window_manager{{"jwm", "-f", folder / "jwmrc"}, folder / "log"};
    const auto on_screen = [&] {
        return Process{{"xdotool", "search", "--onlyvisible", "--name", "^Tessera$"},
                       folder / "ids"}
                   .wait() == 0;
    };
    viewer.wait_until("the window manager to take the window", [&] {
        return Process{{"xdotool", "getactivewindow"}, folder / "ids"}.wait() == 0 && on_screen();
    });

    viewer.xdotool({"windowminimize", "WINDOW"});
    viewer.wait_until("the window to go", [&] { return !on_screen(); });
    const Generation last_seen = viewer.generation();
    viewer.wait_until("a later generation to be saved", [&] {
        return autosaved(viewer.state_folder()).value_or(Pattern{}).generation > last_seen + 5;
    });
    viewer.xdotool({"windowactivate", "WINDOW"});
    viewer.wait_until("new frames", [&] { return viewer.generation() > last_seen + 5; });
    CHECK(viewer.kill(SIGTERM) == 0);
}
