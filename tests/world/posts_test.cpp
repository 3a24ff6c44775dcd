#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "formats/viewer_script/lesson.hpp"
#include "formats/viewer_script/script_frame.hpp"
#include "locations.hpp"
#include "world/excerpt.hpp"
#include "world/playback.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace tessera {
namespace {

LoadedPattern post_with(const std::string& script, const std::string& rule = "B3/S23",
                        const std::string& cells = "!") {
    return read_pattern(
        fmt::format("#C [[ {} ]]\nx = 0, y = 0, rule = {}\n{}", script, rule, cells), "post",
        with_marks);
}

Cells cells_at(const std::string& runs, Point corner = {}) {
    return read_pattern("x = 0, y = 0, rule = /2/256\n" + runs, "cells")
        .pattern.cells.translated(corner);
}

World world_of_post(const Pattern& pattern, EngineChoice choice = EngineChoice::reference) {
    return {engine_maker({choice}),
            action::Start{pattern},
            {.least_seconds_between = 0, .work_per_cost = 0}};
}

TEST_CASE("posts give LifeViewer's cells on every engine", "[posts]") {
    std::ifstream cases{test_data("world/posts.jsonl")};
    REQUIRE(cases.peek() == '{');
    for (std::string line; std::getline(cases, line);) {
        const nlohmann::json expected = nlohmann::json::parse(line);
        const LoadedPattern post = read_pattern(expected["input"].get<std::string>(), "post");
        CHECK(post.notices.empty());
        for (const EngineChoice choice : engine_choices) {
            CAPTURE(expected["name"], name_of(choice));
            World world = world_of_post(post.pattern, choice);
            world.step(expected["generations"].get<Generation>());
            const Cells found = world.pattern().cells;
            CHECK(found == cells_at(expected["result"], found.bounds().origin()));
        }
    }
}

TEST_CASE("a post goes the same way by steps, jumps, undo, rewind and saving", "[posts]") {
    const char* rule = GENERATE("B3/S23", "B3/S23:T40,30", "B3/S23:P50,50", "345/2/4");
    const Pattern post = post_with("RLE g bo$2bo$3o! PASTE g 9 0 RCW PASTEDELTA -5 1 "
                                   "PASTET EVERY 7 2 23 PASTE g[1] 0 8 PASTEMODE COPY "
                                   "PASTET 4 9 9 PASTE 5b$b2o$5b! 7 2 FLIPX "
                                   "PASTEMODE XOR PASTET EVERY 11 PASTE 3o! 1 1",
                                   rule, "2$3b3o!")
                             .pattern;
    World stepped = world_of_post(post);
    std::vector<Cells> expected;
    for (; expected.size() <= 30; stepped.step(1)) {
        expected.push_back(stepped.pattern().cells);
    }

    World world = world_of_post(post, EngineChoice::cpu);
    world.step(13);
    world.step(17);
    CHECK(world.pattern().cells == expected[30]);
    world.undo();
    CHECK(world.pattern().cells == expected[13]);
    world.redo();
    for (const Generation generation : {9, 0, 22, 3}) {
        CAPTURE(rule, generation);
        world.rewind(generation);
        CHECK(world.pattern().cells == expected[static_cast<std::size_t>(generation)]);
        for (const Format format : {Format::rle, Format::macrocell}) {
            World reopened = world_of_post(
                read_pattern(write_pattern(world.pattern(), format), "saved").pattern);
            reopened.step(30 - generation);
            CHECK(reopened.pattern().cells == expected[30]);
        }
    }
    World restored{engine_maker({EngineChoice::reference}), world.to_record(0)};
    restored.resume();
    restored.step(27);
    CHECK(restored.pattern().cells == expected[30]);
}

TEST_CASE("pastes come where and when their commands say", "[posts]") {
    // Under this rule every cell stays as it is.
    const auto after = [](const std::string& script, Generation count) {
        World world = world_of_post(post_with(script, "B/S012345678").pattern);
        world.step(count);
        return world.pattern().cells;
    };
    CHECK(after("PASTEDELTA 2 0 PASTET EVERY 3 1 7 PASTE o!", 6) == cells_at("obo!"));
    CHECK(after("PASTEDELTA 2 0 PASTET EVERY 3 1 7 PASTE o!", 60) == cells_at("obobo!"));
    CHECK(after("RECIPE R 2 3 PASTEMODE XOR PASTET 1 R PASTE o!", 3).empty());
    CHECK(after("RECIPE R 2 3 PASTEMODE XOR PASTET 1 R PASTE o!", 6) == cells_at("o!"));
    CHECK(after("PASTE o! 0 0 XT 2 1 3 5", 1) == cells_at("obo!"));
    CHECK(after("PASTE o! 0 0 XT 2 1 3 5", 6) == cells_at("obo2bo!"));
    CHECK(after("RLE a 2o$\n#C o! 1 0 FLIPY PASTE a 0 0 SWAPXY", 0) == cells_at("2o$bo!", {-1, 1}));
    CHECK(after("PASTE 4o! PASTEMODE AND PASTET 2 PASTE obb!", 2) == cells_at("o2bo!"));
    CHECK(after("PASTE 2o! PASTEMODE 0110 PASTE b2o!", 0) == cells_at("obo!"));
    CHECK(post_with("PASTE 3o![1]").pattern.cells == cells_at("o$o$o!", {1, -1}));
    CHECK(post_with("PASTE 9o! -4 0", "B3/S23:T5,5").pattern.cells == cells_at("5o!", {-2, 0}));
    CHECK(read_pattern("x = 1, y = 1\no [[ PASTE o! 2 0 ]] !", "post").pattern.cells ==
          cells_at("obo!"));
}

TEST_CASE("comments that a document had before posts were obeyed stay text", "[posts]") {
    const Pattern stored{.description = {.comments = {"[[ PASTET 2 PASTE 2o$2o! ]]"}}};
    World world = world_of_post(stored);
    world.step(3);
    CHECK(world.pattern().cells.empty());
    CHECK(write_pattern(world.pattern()).find(stored.description.comments[0]) != std::string::npos);
}

TEST_CASE("a script that was copied from a web page means the same", "[posts]") {
    const LoadedPattern post =
        read_pattern("#C [[Glider\u2013eater]]\n#C [[\u00A0PASTE o!\u00A03 \u22127\n"
                     "#C LABEL \u20131 0 4 \"a\u2013b\" PASTE\u00A0o! \u22121 ]]\n#C c\u2013d\no!",
                     "post");
    CHECK(post.notices.empty());
    CHECK(post.pattern.cells == cells_at("4bo7$2o!", {-1, -7}));
    const LessonLabel label = lesson_in(post.pattern.description).labels.at(0);
    CHECK(label.x == -1);
    CHECK(label.text == "a\u2013b");
    CHECK(prose_in(post.pattern.description) == "[[Glider\u2013eater]]\nc\u2013d");
}

TEST_CASE("analysis starts from the last paste, or says that there is none", "[posts]") {
    std::string told;
    const auto analysed = [&](const std::string& script) {
        const Pattern post =
            read_pattern("#C [[ " + script + " ]]\nx = 0, y = 0\n!", "post").pattern;
        return after_pastes(post, pastes_to_come(post.description, post.rule),
                            [&](const std::string& notice) { told = notice; });
    };
    CHECK(analysed("PASTE 2o$2o!").generation == 0);
    CHECK(told.empty());
    const Pattern later = analysed("PASTET 9 PASTE 2o$2o! 5 0 PASTET 4 PASTE 3o!");
    CHECK(later.generation == 9);
    CHECK(later.cells == cells_at("o$o3b2o$o3b2o!", {1, -1}));
    CHECK_THAT(told, mentions("generation 9 on, when its script has pasted all"));
    CHECK(analysed("PASTET EVERY 9 PASTE o!").generation == 0);
    CHECK_THAT(told, mentions("without the cells"));
}

TEST_CASE("a script's faults are named", "[posts]") {
    for (const auto& [script, cause] : std::vector<std::pair<std::string, std::string>>{
             {"RANDOMIZE", "RANDOMIZE is not supported"},
             {"ZOOM 4 KILLGLIDERS", "KILLGLIDERS is not supported"},
             {"PASTE RANDCELLS 8 8", "RANDCELLS is not supported"},
             {"PASTE glider 1 2", "\"PASTE glider 1 2\" was skipped"},
             {"PASTE o! 10, -7", "\"10,\" does not belong"},
             {"PASTE o! 1 2]]", "\"2]]\" does not belong"},
             {"PASTE o! pastet 9", "\"pastet\" does not belong"},
             {"LABEL 0 0 4 \"open PASTE o!", "no closing quote"},
             {"PASTEMODE SOME", "no mode"},
             {"PASTE 99999999b99999999$o!", "size limit"}}) {
        const std::vector<std::string> notices = post_with(script).notices;
        REQUIRE(notices.size() == 1);
        CHECK_THAT(notices[0], mentions(cause));
    }
    CHECK(post_with("LABEL 0 0 4 \"a RANDOMIZE ]] PASTE o!\" COLOR PASTE Red").notices.empty());
    CHECK_THROWS_WITH(post_with("PASTET EVERY 0 PASTE o!"), mentions("without bound"));
    World world = world_of_post(post_with("PASTET EVERY 3 PASTE 2o$2o!").pattern);
    CHECK_THROWS_WITH(world.step(1'000'000'000'000), mentions("without bound"));
    CHECK(world.engine().generation() == 0);
}

TEST_CASE("a run obeys STOP and LOOP", "[posts]") {
    World world = world_of_post(post_with("STOP 5 LOOP 8", "B3/S23", "bo$2bo$3o!").pattern);
    Playback playback;
    playback.set_pace({10, 3});
    double now = 0;
    std::vector<Generation> seen;
    for (int run = 0; run < 2; ++run) {
        playback.run(now);
        while (playback.running() && now < 10) {
            playback.advance(world, now);
            seen.push_back(world.engine().generation());
            now += 0.05;
        }
        CHECK(seen.back() == 5);
    }
    CHECK(std::ranges::max(seen) == 8);
    CHECK(std::ranges::min(seen) == 0);
}

TEST_CASE("a view and labels keep their places when a pattern moves on", "[posts]") {
    const Pattern post = post_with(R"(X 1 Y -2.5 Z -4 STOP 50 LABEL 3 4 8 "a ##1\nb" T 9 ZOOM 2)",
                                   "B3/S23", "bo$2bo$3o!")
                             .pattern;
    World world = world_of_post(post);
    world.step(41);
    for (const Pattern& pattern :
         {post, read_pattern(write_pattern(world.pattern()), "saved").pattern}) {
        const Lesson lesson = lesson_in(pattern.description);
        CHECK(lesson.view == LessonView{.x = 2, .y = -1.5, .zoom = 0.25});
        CHECK(lesson.stop == 50);
        REQUIRE(lesson.labels.size() == 1);
        CHECK(std::tuple{lesson.labels[0].x, lesson.labels[0].y, lesson.labels[0].text} ==
              std::tuple{3.0, 4.0, std::string{"a #1\nb"}});
    }
    CHECK_THAT(write_pattern(post), mentions("[[ X 1 Y -2.5 Z -4 STOP 50 LABEL 3 4 8 "));
    CHECK_THAT(write_pattern(world.pattern()), mentions("STOP 9 "));
}

} // namespace
} // namespace tessera
