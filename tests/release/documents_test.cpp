// Release 70c6bb6 wrote the files in 70c6bb6/state. For each of its documents, documents.jsonl has
// the present, and what that release showed at each Undo from the end of the history. Never change
// them.

#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "formats/pattern_file.hpp"
#include "locations.hpp"
#include "workspace/state/document_store.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

using namespace tessera;

namespace {

Pattern pattern_in(const nlohmann::json& text) {
    return read_pattern(text.get<std::string>(), "the release", with_marks).pattern;
}

void check_history(const WorldRecord& record, const nlohmann::json& released) {
    World world{engine_maker({.without_opengl = true}), record};
    CHECK(world.pattern() == pattern_in(released["present"]));
    while (world.timeline().redo_target()) {
        world.redo();
    }
    int undone = 0;
    for (const nlohmann::json& earlier : released["history"]) {
        CAPTURE(undone);
        REQUIRE(world.pattern() == pattern_in(earlier));
        REQUIRE(world.timeline().undo_target().has_value() ==
                (++undone < std::ssize(released["history"])));
        world.undo();
    }
}

} // namespace

TEST_CASE("each document that release 70c6bb6 saved opens with its whole history") {
    const TemporaryFolder folder;
    std::filesystem::copy(test_data("release/70c6bb6/state"), folder.path());
    Notices notices;
    StateStore files{folder.path(), notices};
    DocumentStore store{files};
    DocumentList list = store.restore({});
    CHECK(list.open.size() == 6);
    CHECK(list.closed.size() == 1);
    CHECK(list.recent_files == std::vector<std::string>{"/tmp/patterns/glider.rle"});

    std::ifstream lines{test_data("release/70c6bb6/documents.jsonl")};
    int checked = 0;
    for (std::string line; std::getline(lines, line); ++checked) {
        const auto released = nlohmann::json::parse(line);
        INFO(released["title"]);
        const Document* document = list.find(released["id"]);
        REQUIRE(document != nullptr);
        CHECK(document->title() == released["title"].get<std::string>());
        CHECK(document->changed() == released["changed"].get<bool>());
        CHECK((std::ranges::count(list.open, *document) == 1) == released["open"].get<bool>());
        const std::shared_ptr<const WorldRecord> record = store.get(document->id);
        REQUIRE(record);
        check_history(*record, released);
    }
    CHECK(checked == 7);
    CHECK(notices.take().empty());
}

TEST_CASE("the window opens as release 70c6bb6 left it", "[window]") {
    const TemporaryFolder folder;
    std::filesystem::copy(test_data("release/70c6bb6/state"), folder / "tessera");
    LifeViewer viewer{{}, {"XDG_STATE_HOME=" + folder.path().string()}};
    CHECK_FALSE(viewer.shows("notice", "cannot be used"));
    CHECK(viewer.colour_at({2, 2}) >> 16U > 0xD0);
    viewer.expect("board", "0 0 0 0 0 0 2 0 0 0 0 0 4 8 0 0");
    viewer.press("ctrl+3");
    viewer.expect("board", "1 2 3 4 5 6 7 0 8");
    viewer.press("ctrl+1");
    viewer.expect("Generation", "5");
    viewer.expect("world", "Ripen");
    viewer.click("Search");
    viewer.expect("Soups searched", "20");
    viewer.click("View");
    viewer.expect("Ember", "on");
    viewer.quit();
}
