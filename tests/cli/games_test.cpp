#include "catch.hpp"
#include "cli/terminal.hpp"

#include <nlohmann/json.hpp>

namespace {

nlohmann::json answer_to(const std::string& arguments, std::string_view input = "") {
    const Outcome outcome = Terminal{}.run("tessera " + arguments + " --json", input);
    CAPTURE(arguments, outcome.err);
    REQUIRE(outcome.status == 0);
    return nlohmann::json::parse(outcome.out);
}

} // namespace

TEST_CASE("2048 hint lists the moves that change the board") {
    const std::string hint = "2048 hint --board '64 8 8 16  0 0 0 0  0 0 0 0  0 0 0 0'";
    const auto standard = answer_to(hint);
    CHECK_FALSE(standard["moves"].contains("up"));
    CHECK(standard["moves"].at(standard["best"].get<std::string>())["merit"] == 1);
    CHECK(standard["moves"]["left"]["score"] == 16);

    const auto left = answer_to(hint + " --rules cascade")["moves"]["left"];
    CHECK(left["board"] == std::vector{64, 32, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    CHECK(left["score"] == 48);

    const auto over = answer_to("2048 hint --board '2 4 2 4 4 2 4 2 2 4 2 4 4 2 4 2'");
    CHECK(over["best"].is_null());
    CHECK(over["moves"].empty());
}

TEST_CASE("2048 autoplay gives the same games for the same seed") {
    const auto both = answer_to("2048 autoplay --games 2 --seed 5 --max-moves 60");
    REQUIRE(both["games"].size() == 2);
    CHECK(both["games"][0]["moves"] == 60);
    CHECK(both["games"][0]["max_tile"] >= 32);
    CHECK(both["evaluations_per_second"] > 0);
    CHECK(answer_to("2048 autoplay --seed 6 --max-moves 60")["games"][0] == both["games"][1]);
    CHECK(answer_to("2048 autoplay --size 3x3 --move-ms 0")["games"][0]["finished"] == true);
}

TEST_CASE("slide solve prints the tiles to click") {
    const auto solution = answer_to("slide solve --size 3x3 --board '1 2 3 4 0 6 7 5 8'");
    CHECK(solution["moves"] == std::vector{5, 8});
    CHECK(solution["optimal"] == true);
    CHECK(solution["lower_bound"] == 2);

    const auto several =
        answer_to("slide solve --size 2x2 --goal columns --boards -", "1 3 2 0\n\n1 0 2 3\n");
    CHECK(several["solutions"][0]["moves"].empty());
    CHECK(several["solutions"][1]["moves"] == std::vector{3});
}

TEST_CASE("2048 is played on oblong boards") {
    const auto moves =
        answer_to("2048 hint --board '2 0 0 2  0 0 0 0  4 0 0 0' --size 4x3")["moves"];
    CHECK(moves["right"]["board"] == std::vector{0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 4});
    CHECK(answer_to("2048 autoplay --size 3x4 --move-ms 0")["games"][0]["finished"] == true);
}

TEST_CASE("slide solve reaches a goal of one's own") {
    const auto own =
        answer_to("slide solve --goal '0 1 2 / 3 4 5' --size 3x2 --board '1 2 0 3 4 5'");
    CHECK(own["moves"] == std::vector{2, 1});
    CHECK_FALSE(own.contains("drag_last_down"));
    const auto dragged = answer_to("slide solve --goal '0 0 1 2' --size 2x2 --board '1 0 0 2'");
    CHECK(dragged["moves"] == std::vector{1});
    CHECK(dragged["drag_last_down"] == true);
}

TEST_CASE("the games' commands refuse bad input with the cause") {
    const auto refused = [](const std::string& arguments, const std::string& cause) {
        const Outcome outcome = Terminal{}.run("tessera " + arguments, "1 2 3 0\n1 1 3 0\n");
        CAPTURE(arguments);
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK_THAT(outcome.err, mentions(cause));
    };
    refused("2048 hint", "--board");
    refused("2048 hint --board '2 2 2'", "3 numbers");
    refused("2048 hint --board '2 0 0 0 3 0 0 0 0'", "power of two");
    refused("2048 autoplay --games 0", "--games");
    refused("2048 autoplay --size 4x9", "--size");
    refused("2048 hint --size 4x3 --board '2 0 0 0 0 0 0 0 0'",
            "--board: the board has 9 numbers; 4x3 needs 12");
    refused("slide solve --size 2x2 --board '1 2 3 0' --goal '1 1 3 0'",
            "--goal: the goal has a duplicate");
    refused("slide solve --size 2x2 --board '1 2 3 0' --goal '1 2 0 0'", "number of gaps");
    refused("slide solve --size 2x2 --board '1 2 3 0' --goal '2 1 3 0'", "parity");
    refused("2048 autoplay --move-ms nan", "--move-ms");
    refused("slide solve --size 2x2", "--board");
    refused("slide solve --size 2x2 --board '2 1 3 0'", "parity");
    refused("slide solve --size 2x2 --boards -", "-:2: the board has a duplicate");
    refused("slide solve --size 1x9 --board 0", "--size");
}
