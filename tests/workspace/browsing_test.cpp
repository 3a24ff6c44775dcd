#include "catch.hpp"

#include "sketch.hpp"
#include "support/files.hpp"
#include "workspace/desk.hpp"
#include "workspace/models/pattern_browser.hpp"
#include "workspace/models/population_history.hpp"

using namespace tessera;

namespace {

std::string tree_of(PatternBrowser& browser) {
    std::string tree;
    for (const PatternBrowser::Branch& branch : browser.branches()) {
        tree += fmt::format("{}{} {}/{};", std::string(static_cast<std::size_t>(branch.depth), '>'),
                            std::filesystem::path{branch.group}.filename().string(),
                            branch.items.size(), branch.count);
    }
    return tree;
}

} // namespace

TEST_CASE("A folder is a tree that can be searched and stepped through", "[threads]") {
    const TemporaryFolder folder;
    std::filesystem::create_directories(folder / "all/Life/Guns");
    std::filesystem::create_directories(folder / "all/Life-like");
    write_file(folder / "all/Life/acorn.rle", "o!");
    write_file(folder / "all/Life/Guns/gosper.rle", "2o!");
    for (int file = 0; file < 30; ++file) {
        write_file(folder / fmt::format("all/Life-like/{}.rle", file), "3o!");
    }
    Desk desk{folder / "state"};
    PatternBrowser browser{*desk};
    browser.show_folder(folder / "all");
    desk.until([&] { return browser.update(); });
    CHECK(tree_of(browser) == "Life 0/2;Life-like 0/30;");
    browser.toggle("Life");
    CHECK(tree_of(browser) == "Life 1/2;>Guns 0/1;Life-like 0/30;");

    browser.step(1);
    browser.step(1);
    CHECK(desk.titles() == std::vector<std::string>{"gosper.rle"});
    CHECK(tree_of(browser) == "Life 1/2;>Guns 1/1;Life-like 0/30;");

    browser.search("17");
    CHECK(tree_of(browser) == "Life-like 1/1;");
    browser.step(-1);
    CHECK(desk.titles() == std::vector<std::string>{"17.rle"});
}

TEST_CASE("The graph fills in the generations that jumps passed, across an edit", "[threads]") {
    const TemporaryFolder folder;
    const Cells pentomino = sketch(".oo/oo/.o");
    const Cells block = sketch("oo/oo", {40, 0});
    Desk desk{folder.path(), action::Start{{pentomino}}};
    desk->simulation().post([&](World& world) {
        world.step(20);
        world.perform(action::Paste{block});
        world.step(20);
    });
    desk.world();
    PopulationHistory history{*desk};
    desk.until([&] {
        history.update();
        return !history.has_gaps();
    });
    std::vector<PopulationSample> expected;
    for (const auto engine = world_of(pentomino); engine->generation() <= 40; engine->step(1)) {
        engine->write(engine->generation() == 20 ? block : Cells{});
        expected.push_back({engine->generation(), engine->statistics().population});
    }
    CHECK(history.samples() == expected);
}

TEST_CASE("A graph's axis is linear or logarithmic") {
    const GraphAxis linear = GraphAxis{0, 130, false, 4}.to_next_tick();
    CHECK(linear.ticks() == std::vector<double>{0, 50, 100, 150});
    CHECK(linear.fraction(75) == 0.5);
    const GraphAxis logarithmic{10, 1e5, true, 4};
    CHECK(logarithmic.ticks() == std::vector{1e1, 1e2, 1e3, 1e4, 1e5});
    CHECK(logarithmic.fraction(1000) == Approx(0.5));
    CHECK(GraphAxis{0, 100, true, 4}.fraction(0) == 0);
}
