#include "catch.hpp"
#include "sketch.hpp"
#include "support/files.hpp"
#include "workspace/desk.hpp"

using namespace tessera;

namespace {

using Titles = std::vector<std::string>;

action::Start named_start(const std::string& name) {
    return {{.cells = sketch(glider_sketch), .description = {name}}};
}

} // namespace

TEST_CASE("Browsing keeps to one tab, and leaves a drawing in its own", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path()};
    desk->start(named_start("One"));
    desk->start(named_start("Two"));
    CHECK(desk.titles() == Titles{"Two"});
    desk->editor().press({9, 9});
    const Pattern drawing = desk.world();
    desk->start(named_start("Three"));
    desk->start(named_start("Four"));
    CHECK(desk.titles() == Titles{"Two", "Four"});
    CHECK(desk->documents().open.front().changed());
    CHECK_FALSE(desk->document().changed());
    desk->show_neighbour(1);
    CHECK(desk.world() == drawing);
    desk->undo();
    CHECK(desk.world().cells == sketch(glider_sketch));
}

TEST_CASE("A drawing outlives launches with other patterns, which do not pile up", "[threads]") {
    const TemporaryFolder folder;
    Desk {
        folder.path(), action::Start {}
    } -> editor().press({3, 4});
    for (const char* name : {"One", "Two"}) {
        CHECK(Desk{folder.path(), named_start(name)}.titles() == Titles{"Untitled", name});
    }
    Desk desk{folder.path()};
    desk->show_neighbour(-1);
    CHECK(desk.world().cells == sketch("o", {3, 4}));
}

TEST_CASE("Each document has its own rule and view, after a quit too", "[threads]") {
    const TemporaryFolder folder;
    const Camera::Pose pose{{{1000, -2000}}, 3};
    const Rule high_life = parse_rule("B36/S23").rule;
    {
        Desk desk{folder.path(), action::Start{}};
        desk->navigator().move_camera({800, 600}, 1, 0);
        desk->set_rule(high_life);
        desk->camera().glide_to(pose);
        desk->start(named_start("Glider"));
        CHECK(desk.world().rule == Rule{});
    }
    Desk desk{folder.path()};
    desk->show_neighbour(1);
    CHECK(desk.world().rule == high_life);
    CHECK(desk->camera().pose() == pose);
}

TEST_CASE("A closed document is reopened with its history, however much is browsed", "[threads]") {
    const TemporaryFolder folder;
    {
        Desk desk{folder.path(), named_start("Mine")};
        desk->editor().press({9, 9});
        desk->close(desk->document().id);
        CHECK(desk.titles() == Titles{"Untitled"});
        for (std::size_t opened = 0; opened < 2 * Documents::most_closed; ++opened) {
            desk->start(named_start("Browsed"));
        }
    }
    Desk desk{folder.path()};
    REQUIRE(desk->documents().closed.size() == Documents::most_closed);
    // Beside the documents are the list, the settings and the lock.
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) ==
          Documents::most_closed + 1 + 3);
    desk->show(desk->documents().closed.back().id);
    CHECK(desk.titles() == Titles{"Browsed", "Mine"});
    desk->undo();
    CHECK(desk.world().cells == sketch(glider_sketch));
}

TEST_CASE("A document knows its file, and whether it has changed since", "[threads]") {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder / "row.rle";
    write_file(file, "#N Another name\n3o!");
    Desk desk{folder / "state"};
    desk->importer().open(file);
    desk->importer().open(file);
    desk.world();
    desk->simulation().step(1);
    CHECK(desk.titles() == Titles{"row.rle"});
    CHECK(desk->documents().recent_files == Titles{file.string()});
    const auto changed = [&] {
        desk.world();
        return desk->document().changed();
    };
    CHECK_FALSE(changed());
    desk->editor().press({9, 9});
    CHECK(changed());
    REQUIRE(desk->document().may_overwrite_file());
    desk->save(file);
    CHECK_FALSE(changed());
    desk->undo();
    CHECK(changed());
    desk->redo();
    CHECK_FALSE(changed());

    SECTION("Another pattern does not inherit the file") {
        desk->clear();
        CHECK(desk.titles() == Titles{"Untitled"});
        CHECK_FALSE(desk->document().may_overwrite_file());
    }
    SECTION("What another program has written there is not overwritten unasked") {
        last_write_time(file, last_write_time(file) + std::chrono::seconds{5});
        CHECK_FALSE(desk->document().may_overwrite_file());
    }
    SECTION("Opening the file again leaves the work on it alone") {
        desk->importer().open(file);
        CHECK(desk.titles().size() == 2);
    }
}

TEST_CASE("A file that cannot be opened changes no document", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), named_start("Mine")};
    desk->importer().open(folder / "absent.rle");
    CHECK(desk.titles() == Titles{"Mine"});
    CHECK_THAT(desk.notices(), mentions("No such file"));
}

TEST_CASE("Reset and New bring the view back", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), named_start("Glider")};
    const auto sees_origin = [&] {
        desk.world();
        desk->navigator().move_camera({800, 600}, 1, 10);
        return desk->camera().visible_cells().contains(Point{}) && desk->camera().pose().zoom > 4;
    };
    CHECK(sees_origin());
    desk->camera().glide_to(GENERATE(Camera::Pose{{{5000, 5000}}, 8}, Camera::Pose{{}, 0.01}));
    CHECK_FALSE(sees_origin());
    std::invoke(GENERATE(&Workspace::reset, &Workspace::clear, &Workspace::new_document),
                desk.operator->());
    CHECK(sees_origin());
}

TEST_CASE("The engine that was chosen in the window is remembered", "[threads]") {
    const TemporaryFolder folder;
    {
        Desk desk{folder.path()};
        desk->choose_engine(EngineChoice::hashlife);
        desk.world();
    }
    CHECK(Desk { folder.path(), {}, EngineChoice::cpu } -> status().engine == "cpu");
    CHECK(Desk {
        folder.path(), Launch {
            .paused = true
        }
    } -> status()
              .engine == "hashlife");
}
