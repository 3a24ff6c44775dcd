#include "catch.hpp"
#include "sketch.hpp"
#include "solid_square.hpp"
#include "support/files.hpp"
#include "support/state_store.hpp"
#include "temporary_folder.hpp"
#include "workspace/settings.hpp"
#include "workspace/state/cell_bytes.hpp"
#include "workspace/state/encoding.hpp"

using namespace tessera;

TEST_CASE("A saved world comes back whole") {
    const RuleText rule = parse_rule(GENERATE("B2/S/C9", "B2/S/C9:T300+7,200", "B2/S/C9:T0,200"));
    Pattern world{soup_cells({0.3, 1}, {-100, -70, 170, 90}),
                  rule.rule,
                  rule.grid.value_or(Grid{}),
                  12345678901,
                  {"50% ##", "Zoë", {"one", "two"}}};
    world.cells.overlay(sketch("2.8"));
    const std::string bytes = state::write_action(action::Start{world});
    CHECK(std::get<action::Start>(*state::read_action(bytes)).pattern == world);
    CHECK_THROWS_WITH(state::read_action(bytes.substr(0, bytes.size() - 1)), mentions("malformed"));
}

TEST_CASE("A saved tree stays a tree, and cells that are cut short are refused") {
    Cells tree = field_of_blocks(40);
    tree.overlay(sketch("2.8", {-5, 77}));
    const std::string bytes = state::write_cells(tree);
    CHECK(bytes.size() < 5000);
    CHECK(state::read_cells(bytes) == tree);
    for (const std::string& whole : {bytes, state::write_cells(sketch("o"))}) {
        CHECK_THROWS_WITH(state::read_cells(whole.substr(0, whole.size() - 1)), mentions("middle"));
    }
}

TEST_CASE("Settings come back as they were, and bad ones are named") {
    const Settings settings{.style = {.palette = find_palette("Paper"), .trails = false},
                            .speed = std::numeric_limits<double>::infinity(),
                            .soup = {0.125, Settings::max_seed},
                            .folder = "/a b/c",
                            .pose = {{{max_coordinate - 3, -7}, {0.1, 0.5}}, 1.0 / 3}};
    const Settings back = read_settings(write_settings(settings) + "from-the-future 1\n");
    CHECK(back.style == settings.style);
    CHECK(back.speed == settings.speed);
    CHECK(back.soup == settings.soup);
    CHECK(back.folder == settings.folder);
    CHECK(back.pose == settings.pose);
    CHECK_THROWS_WITH(read_settings("zoom nan\n"), mentions("\"zoom\""));
    CHECK_THROWS_WITH(read_settings("speed 0\n"), mentions("\"speed\""));
}

TEST_CASE("State that cannot be used is set aside, and the user is told") {
    const auto [file, cause] =
        GENERATE(table<std::string, std::string>({{"rubbish", "does not start"},
                                                  {seal_state("contents") + "!", "checksum"},
                                                  {"tessera-state 99 0\n", "later Tessera"}}));
    const TemporaryFolder folder;
    write_file(folder / "piece.state", file);
    Notices notices;
    StateStore store{folder.path(), notices};
    CHECK_FALSE(store.load("piece", [](std::string_view) { FAIL("restored"); }));
    CHECK_THAT(notices.take().at(0).text, mentions(cause));
    CHECK(store.save("piece", "new"));
    CHECK(read_file(folder / "piece.damaged", 100) == file);
}

TEST_CASE("A save that fails is reported once, and works again when the fault is gone") {
    const TemporaryFolder folder;
    write_file(folder / "state", "in the way");
    Notices notices;
    StateStore store{folder / "state", notices};
    CHECK_FALSE(store.save("piece", "one"));
    CHECK_FALSE(store.save("piece", "two"));
    CHECK(notices.take().size() == 1);
    std::filesystem::remove(folder / "state");
    CHECK(store.save("piece", "two"));
    CHECK(unseal_state(read_file(folder / "state/piece.state", 100)) == "two");
}
