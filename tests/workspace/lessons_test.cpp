#include "catch.hpp"
#include "desk.hpp"
#include "render/notes/captions.hpp"
#include "render/painter.hpp"
#include "support/files.hpp"
#include "workspace/models/gpu_measurement.hpp"
#include "world/excerpt.hpp"

namespace tessera {
namespace {

/// Lets the workspace settle in a view of a known size.
void settle_lesson(Desk& desk) {
    for (int frame = 0; frame < 6; ++frame) {
        desk.world();
        desk->navigator().move_camera({800, 600}, 2, 1);
        desk->update();
    }
}

void open_lesson(Desk& desk, const std::string& comments) {
    desk->importer().open_text(comments + "\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!");
    settle_lesson(desk);
}

TEST_CASE("a lesson opens as it says, for that document alone", "[lessons]") {
    const TemporaryFolder folder;
    {
        Desk desk{folder.path(), action::Start{}};
        desk->perform(action::Fill{{.density = 1}, {0, 0, 2, 2}});
        const CellStyle own = desk->settings().style;
        open_lesson(desk, "#C [[ ZOOM 5 X 10 Y -4 GPS 7 STEP 3 THEME Book AUTOSTART STOP 3 ]]");
        CHECK(desk->camera().goal() == Camera::Pose{{{11, -3}}, 10});
        CHECK(desk->status().pace == Pace{7, 3});
        CHECK(desk->settings().style.palette->name == "Paper");
        CHECK_FALSE(desk->settings().style.grid_lines);
        desk.until([&] { return desk->status().generation == 3 && !desk->status().running; });

        desk->show_neighbour(-1);
        settle_lesson(desk);
        CHECK(desk->settings().style == own);
        CHECK(desk->status().pace == Pace{});

        open_lesson(desk,
                    "#C [[ COLOR BACKGROUND 250 240 230 COLOUR ALIVE Red COLOR 2 #00ff00 GRID ]]");
        const Palette& palette = *desk->settings().style.palette;
        CHECK(palette.background == Colour{250, 240, 230});
        CHECK(palette.old == Colour{255, 0, 0});
        CHECK(StateColours{{.states = 4}, palette}.of_state(2) == Colour{0, 255, 0});
        CHECK_FALSE(desk->status().running);
    }
    Desk again{folder.path()};
    CHECK(again->settings().style.palette->old == Colour{255, 0, 0});
    again->new_document();
    settle_lesson(again);
    CHECK(again->settings().style == Settings{}.style);
}

TEST_CASE("a saved view and a link open as they were seen", "[lessons]") {
    const TemporaryFolder folder;
    Desk teacher{folder / "teacher", action::Start{}};
    open_lesson(teacher, "#C Watch it.\n#C [[ ZOOM 2 LOOP 90 ]]");
    teacher->step(9);
    teacher->navigator().return_to(Camera::Pose{{{-20, 7}, {0.5, 0.25}}, 0.5});
    teacher->set_pace({4, 2});
    teacher->settings().style = {find_palette("Orchid"), false, true, true};
    teacher->settings().forecasts = true;
    teacher->lessons().add_label({5, 6}, "Here \"it\" is");
    settle_lesson(teacher);
    const LessonView seen = teacher->lessons().present_view();

    std::optional<std::string> link;
    teacher->make_link([&](const auto& made) { link = made; });
    teacher.until([&] { return link.has_value(); });
    teacher->lessons().keep_view();
    teacher->save(folder / "lesson.rle");
    settle_lesson(teacher);
    CHECK(teacher->lessons().present_view() == seen);
    CHECK_THAT(read_file(folder / "lesson.rle", 9999),
               mentions("[[ ZOOM -4 X -20.5 Y 6.25 GPS 4 STEP 2 GRID"));

    for (const bool by_link : {false, true}) {
        Desk pupil{folder / (by_link ? "one" : "other"), action::Start{}};
        by_link ? pupil->importer().open_link(read_link(link.value_or("")))
                : pupil->importer().open(folder / "lesson.rle");
        settle_lesson(pupil);
        CHECK(pupil->lessons().present_view() == seen);
        CHECK(pupil->settings().style.palette == find_palette("Orchid"));
        CHECK(pupil.world().cells == teacher.world().cells);
        CHECK(lesson_in(pupil.world().description).loop == 90);
        CHECK(pupil->lessons().card_text() == "Watch it.");
        REQUIRE(pupil->lessons().labels().size() == 1);
        CHECK(place_of(pupil->lessons().labels()[0]).cell == Point{5, 6});
    }
}

TEST_CASE("labels are added, moved, reworded and removed, with undo", "[lessons]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{}};
    open_lesson(desk, "#C [[ LABELT 5 9 0 LABEL 0 0 8 \"later\" ]]");
    Lessons& lessons = desk->lessons();
    lessons.add_label({1, 2}, "100% ]] #1");
    lessons.move_label(1, {3, 0});
    lessons.reword_label(0, "soon");
    settle_lesson(desk);
    REQUIRE(lessons.labels().size() == 2);
    CHECK(lessons.labels()[0].text == "soon");
    CHECK(lessons.labels()[1].text == "100% ]] #1");
    CHECK(place_of(lessons.labels()[1]).cell == Point{4, 2});
    CHECK_FALSE(lessons.shows(lessons.labels()[0]));
    CHECK(lessons.shows(lessons.labels()[1]));
    CHECK(lessons.card_text().empty());

    lessons.reword_label(1, " ");
    settle_lesson(desk);
    CHECK(lessons.labels().size() == 1);
    desk->undo();
    settle_lesson(desk);
    CHECK(lessons.labels().size() == 2);
}

TEST_CASE("a picture has its captions over their cells", "[lessons]") {
    const Caption caption{{3, 1}, 4, 2, std::vector<std::uint8_t>(8, 255), Colour{255, 0, 0}};
    PictureStyle style;
    style.captions = {caption};
    const Picture picture =
        still_picture(*side_engine({}), Framing::scaled({0, 0, 5, 5}, {}, 10), style);
    CHECK(picture.at(35, 15) == Colour{255, 0, 0});
    CHECK(picture.at(15, 35) == style.palette.background);
}

TEST_CASE("each caption keeps its own colour, however many there are", "[lessons]") {
    const Coordinate count = GENERATE(3, 20);
    const auto ink = [](Coordinate x) { return Colour{255, static_cast<std::uint8_t>(12 * x), 7}; };
    PictureStyle style;
    for (Coordinate x = 0; x < count; ++x) {
        style.captions.push_back({{x, 0}, 4, 2, std::vector<std::uint8_t>(8, 255), ink(x)});
    }
    const Picture picture =
        still_picture(*side_engine({}), Framing::scaled({0, 0, count, 1}, {}, 10), style);
    for (int x = 0; x < count; ++x) {
        CHECK(picture.at(10 * x + 5, 5) == ink(x));
    }
}

TEST_CASE("the card has the comments that are meant for people", "[lessons]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{}};
    const std::string wrapped = "This line is long enough to have been wrapped by an";
    open_lesson(desk, "#C " + wrapped + "\n#C editor. [[ ZOOM\n#C 4 ]]\n#C a short line");
    CHECK(desk->lessons().card_text() == wrapped + " editor. \na short line");
    desk->lessons().toggle_card();
    CHECK(desk->lessons().card_text().empty());
}

TEST_CASE("measuring the GPU checks and times each engine", "[lessons]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{}};
    GpuMeasurement measurement{desk->simulation(), desk->notices(), {{"B3/S23"}, 0.001, 128}};
    measurement.start();
    desk.until([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
        measurement.update();
        return !measurement.progress();
    });
    CAPTURE(measurement.report());
    CHECK(measurement.results().size() == 3);
    for (const GpuMeasurement::Result& result : measurement.results()) {
        CHECK(result.cell_updates_per_second > 0);
    }
    CHECK_THAT(measurement.report(), mentions("exactly the reference engine's cells"));
}

} // namespace
} // namespace tessera
