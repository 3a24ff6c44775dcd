#include "catch.hpp"
#include "sketch.hpp"
#include "solid_square.hpp"
#include "workspace/desk.hpp"

using namespace tessera;

TEST_CASE("A world of trillions of cells is edited, copied, undone and kept", "[threads]") {
    const TemporaryFolder folder;
    const Pattern start{field_of_blocks(30)};
    constexpr Coordinate far = Coordinate{1} << 55U;
    constexpr Coordinate side = Coordinate{1} << 20U;
    Pattern last;
    {
        Desk desk{folder.path(), action::Start{start}, EngineChoice::hashlife};
        Editor& editor = desk->editor();
        editor.select({0, 0, 2 * side, side});
        editor.move_by({far + 1, -far});
        editor.turn(Turn::clockwise);
        const Rect turned = editor.selection();
        std::string copied;
        desk->editor().copy([&](std::string text) { copied = std::move(text); });
        CHECK(desk.world().cells.cropped(turned).population() == 2 * side * side / 4);
        CHECK(turned.width == side);

        desk->importer().paste(copied);
        desk.world();
        editor.press({-far, far});
        editor.use(Tool::brush);
        editor.press({far, far});
        CHECK(desk.world().cells.population() == start.cells.population() + side * side / 2 + 1);
        desk->simulation().step(Generation{1} << 40U);
        while (desk.world().generation < Generation{1} << 40U) {
        }
        desk->simulation().rewind(12345);
        CHECK(desk.world().generation == 12345);
        CHECK(desk.world().cells.at({far, far}) == 0);

        for (int change = 0; change < 4; ++change) {
            desk->undo();
        }
        CHECK(desk.world() == start);
        desk->redo();
        last = desk.world();
        CHECK(last != start);
        CHECK(desk.notices().empty());
    }
    CHECK(std::filesystem::file_size(folder / "document-1.state") < 60'000);
    CHECK(Desk{folder.path(), {}, EngineChoice::hashlife}.world() == last);
}
