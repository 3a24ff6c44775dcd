#include "catch.hpp"
#include "games/slide/session.hpp"
#include "games/twenty48/session.hpp"
#include "locations.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace tessera::games {
namespace {

/// Makes `count` legal moves, and returns the game before each.
std::vector<twenty48::Game> wander(twenty48::Session& session, std::size_t count) {
    std::vector<twenty48::Game> passed;
    for (Random random{count}; passed.size() < count;) {
        const twenty48::Game before = session.game();
        if (session.play(random.pick(directions))) {
            passed.push_back(before);
        }
    }
    return passed;
}

/// A file that the program wrote, without the line that seals it. Never change these files.
std::string save_in_format_1(const std::string& name) {
    const std::string file = read_file(test_data("games/state-1/" + name), 10'000);
    return file.substr(file.find('\n') + 1);
}

/// Every deal of 2x2 with one gap is solved by going round and round.
void circle_to_the_goal(slide::Session& session) {
    constexpr std::array round{Direction::up, Direction::left, Direction::down, Direction::right};
    for (std::size_t turn = 0; !session.game().won(); ++turn) {
        if (const auto move = key_move(session.game(), round.at(turn % 4), false)) {
            session.play(*move);
        }
    }
}

std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

const twenty48::Deal roomy_deal{{twenty48::Rules::standard, 8}, 1};

} // namespace

TEST_CASE("undo and redo pass through every position, also on a new branch") {
    twenty48::Session session{roomy_deal};
    std::vector<twenty48::Game> passed = wander(session, 300);
    const std::size_t kept = GENERATE(0, 127, 128, 129, 256);
    for (; passed.size() > kept; passed.pop_back()) {
        REQUIRE(session.undo());
        REQUIRE(session.game() == passed.back());
    }
    std::ranges::copy(wander(session, 200), std::back_inserter(passed));
    CHECK_FALSE(session.redo());
    const twenty48::Game end = session.game();
    while (session.undo()) {
    }
    for (const twenty48::Game& game : passed) {
        REQUIRE(session.game() == game);
        REQUIRE(session.redo());
    }
    CHECK(session.game() == end);
}

TEST_CASE("each mode keeps its own game and record") {
    twenty48::Session session{roomy_deal};
    wander(session, 50);
    const twenty48::Game left = session.game();
    session.switch_to({twenty48::Rules::cascade, 8}, 2);
    CHECK_FALSE(session.record());
    CHECK(session.shelved_modes() == std::vector{roomy_deal.mode});
    session.switch_to(roomy_deal.mode, 3);
    CHECK(session.game() == left);
    session.begin({roomy_deal.mode, 4});
    wander(session, 1);
    CHECK(session.record()->score == left.score);
}

TEST_CASE("a game sets no record after an undo or from a chosen position") {
    twenty48::Session session{roomy_deal};
    wander(session, 20);
    const auto record = session.record();
    session.undo();
    wander(session, 50);
    CHECK(session.record() == record);

    session.begin(twenty48::parse_deal("1024 1024 0  0 0 0  0 0 0"));
    session.play(Direction::left);
    CHECK_FALSE(session.record());
}

TEST_CASE("the sliding puzzle's record is its fewest steps and its shortest time") {
    const slide::Deal deal = slide::parse_deal("2x2 gaps 1 strict seed 1");
    slide::Session session{deal};
    session.pass_time(9);
    circle_to_the_goal(session);
    const int steps = session.game().steps;

    session.begin(deal);
    session.pass_time(5);
    session.play({0, 0});
    circle_to_the_goal(session);
    CHECK(session.game().steps == steps + 1);
    CHECK(session.record() == slide::Record{steps, 5});
}

TEST_CASE("no number of stray new games loses a long one, or its right to a record") {
    twenty48::Session session{roomy_deal};
    wander(session, 100);
    const twenty48::Game long_game = session.game();
    for (std::uint64_t seed = 0; seed < 3 * twenty48::Session::most_earlier; ++seed) {
        session.begin({roomy_deal.mode, seed});
        wander(session, 1);
    }
    session = twenty48::Session::load(session.save());
    REQUIRE(session.earlier().size() == twenty48::Session::most_earlier);
    const twenty48::Game stray = session.game();
    session.resume(0);
    CHECK(session.game() == long_game);
    CHECK_FALSE(session.match().assisted);
    CHECK(session.earlier().front().history.now() == stray);
}

TEST_CASE("results count the games without help, and keep the ten best in order") {
    const slide::Deal deal = slide::parse_deal("2x2 gaps 1 strict seed 1");
    slide::Session session{deal};
    circle_to_the_goal(session);
    const int least = session.game().steps;
    for (int wasted = 11; wasted > 0; --wasted) {
        session.begin(deal);
        for (int click = 0; click < wasted; ++click) {
            session.play({0, 0});
        }
        circle_to_the_goal(session);
    }
    session.undo();
    circle_to_the_goal(session);
    session.begin(deal);
    session.play({0, 0});

    const auto results = slide::Session::load(session.save()).results();
    CHECK(results == session.results());
    CHECK(results.started == 13);
    CHECK(results.won == 12);
    CHECK(results.points == 12U * least + 66);
    REQUIRE(results.best.size() == 10);
    for (int place = 0; place < 10; ++place) {
        CHECK(results.best.at(place).record.steps == least + place);
    }
}

TEST_CASE("a saved session comes back whole") {
    twenty48::Session session{roomy_deal};
    wander(session, 200);
    const twenty48::Game shelved = session.game();
    session.switch_to({twenty48::Rules::cascade, 5}, 2);
    wander(session, 30);
    const twenty48::Game latest = session.game();
    session.undo();
    session.preferences = {false, 60, 10};

    auto loaded = twenty48::Session::load(session.save());
    CHECK(loaded.game() == session.game());
    CHECK(loaded.match().assisted);
    CHECK(loaded.record() == session.record());
    CHECK(loaded.preferences == session.preferences);
    loaded.redo();
    CHECK(loaded.game() == latest);
    loaded.switch_to(roomy_deal.mode, 0);
    CHECK(loaded.game() == shelved);
}

TEST_CASE("2048 saved in format 1 still opens") {
    auto session = twenty48::Session::load(save_in_format_1("2048.state"));
    CHECK(session.game().board == twenty48::parse_deal("0 0 2 0 0 0 0 2 0 0 0 8 0 4 8 4").position);
    CHECK(session.record() == twenty48::Record{36, 8});
    CHECK(session.match().assisted);
    CHECK_FALSE(session.preferences.animate);
    CHECK(session.redo() == Direction::down);
    session.switch_to({twenty48::Rules::cascade, 3}, 0);
    CHECK(session.game().score == 16);
}

TEST_CASE("a puzzle saved in format 1 still opens") {
    auto session = slide::Session::load(save_in_format_1("slide.state"));
    const slide::Deal shown = slide::parse_deal(
        "7x6 gaps 2 strict spiral board 38 27 35 7 24 22 10 30 0 19 37 16 25 21 18 33 9 29 15 6 5 "
        "14 34 36 26 13 3 1 40 23 12 32 31 0 8 17 2 11 4 39 20 28");
    CHECK(session.mode() == shown.mode);
    CHECK(session.game().board == shown.position);
    CHECK(session.game().steps == 2);
    session.switch_to(session.shelved_modes().at(0), 0);
    CHECK(session.game().won());
    CHECK(session.record() == slide::Record{9, session.match().seconds});
}

TEST_CASE("a damaged save is refused with the cause") {
    slide::Session session{slide::parse_deal("2x2 free board 1 2 0 3")};
    session.play({3, 2});
    const std::string saved = session.save();
    const auto refused = [&](const char* from, const char* to, const std::string& cause) {
        CHECK_THROWS_WITH(slide::Session::load(with_replaced(saved, from, to)), mentions(cause));
    };
    refused(R"("0302")", R"("0102")", "move 1 of the game is not legal");
    refused(R"("0302")", R"("030")", "move 1 of the game is not legal");
    refused(R"("played": 1)", R"("played": 2)", "played");
    refused(R"("version": 1)", R"("version": 2)", "later version");
    refused(R"("moves_per_second": 8)", R"("moves_per_second": 0)", "moves_per_second");
    refused(R"("records")", R"("rekords")", "missing");
    refused("1 2", "2 1", "parity");
    for (std::size_t length = 0; length + 1 < saved.size(); ++length) {
        REQUIRE_THROWS_AS(slide::Session::load(saved.substr(0, length)), InputError);
    }
    CHECK_THROWS_AS(twenty48::Session::load(saved), InputError);
}

} // namespace tessera::games
