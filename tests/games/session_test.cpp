#include "catch.hpp"
#include "games/daily.hpp"
#include "games/replay.hpp"
#include "games/slide/session.hpp"
#include "games/twenty48/session.hpp"
#include "locations.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/state_store.hpp"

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

/// Plays a deal of 2x2 in exactly so many steps, which must be 11 or more.
void solve_in(slide::Session& session, const slide::Deal& deal, int steps, double seconds = 1) {
    slide::Session trial{deal};
    circle_to_the_goal(trial);
    session.begin(deal);
    for (int click = trial.game().steps; click < steps; ++click) {
        session.play({0, 0});
    }
    session.pass_time(seconds);
    circle_to_the_goal(session);
}

void solve_another_in(slide::Session& session, int steps, double seconds = 1) {
    solve_in(session, session.unknown_deal(session.mode(), 1), steps, seconds);
}

slide::Session smallest_puzzle() {
    return slide::Session{slide::parse_deal("2x2 gaps 1 strict seed 1")};
}

/// Plays the deal of `day` to its end, on the day `today`.
void lose_daily(twenty48::Session& session, Day day, Day today) {
    session.today = [today] { return today; };
    session.begin({session.mode(), day});
    for (std::size_t turn = 0; !twenty48::is_lost(session.game().board); ++turn) {
        session.play(directions.at(turn % 4));
    }
}

std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

const twenty48::Deal roomy_deal{{twenty48::Rules::standard, {8, 8}}, 1};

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
    session.switch_to({twenty48::Rules::cascade, {8, 8}}, 2);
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
    auto session = smallest_puzzle();
    solve_another_in(session, 20, 9);
    solve_another_in(session, 21, 5);
    CHECK(session.record() == slide::Record{20, 5});
}

TEST_CASE("a deal counts once, so it cannot fill the table") {
    auto session = smallest_puzzle();
    const slide::Deal deal = session.match().deal;
    for (const int steps : {30, 20, 15}) {
        solve_in(session, deal, steps);
        session = slide::Session::load(session.save());
    }
    CHECK(session.match().practice);
    CHECK(session.results().best.size() == 1);
    CHECK(session.record()->steps == 30);
}

TEST_CASE("the average of five leaves out the best and the worst of the last five") {
    auto session = smallest_puzzle();
    for (const int steps : {500, 20, 90, 30}) {
        solve_another_in(session, steps, 100 - steps / 10.0);
    }
    CHECK_FALSE(average_of_five(session.results()));
    solve_another_in(session, 40, 96);
    solve_another_in(session, 11, 1);
    const auto mean = average_of_five(slide::Session::load(session.save()).results());
    CHECK(mean->steps == 30);
    CHECK(mean->seconds == Approx((91.0 + 96 + 97) / 3));
}

TEST_CASE("a result is played back move by move, and watching changes nothing") {
    auto session = smallest_puzzle();
    solve_another_in(session, 14);
    const std::string saved = session.save();
    session = slide::Session::load(saved);
    Replay<slide::Kind> replay{session.recording(session.results().best.at(0))};
    CHECK(replay.game() == session.match().history.start());
    replay.advance(0.6);
    replay.advance(0.6);
    CHECK(replay.take_change()->move == session.match().history.moves()[0]);
    replay.seek(5);
    replay.advance(3);
    CHECK(replay.game().steps == 5);
    replay.toggle();
    replay.advance(1000);
    CHECK(replay.game() == session.game());
    CHECK_FALSE(replay.playing());
    replay.toggle();
    CHECK(replay.played() == 0);
    CHECK(session.save() == saved);
}

TEST_CASE("a streak counts the days in a row whose deal was played on time") {
    twenty48::Session session{twenty48::parse_deal("3x3 seed 1")};
    for (const Day day : {2028'02'28U, 2028'02'29U, 2028'03'01U, 2028'03'03U}) {
        lose_daily(session, day, day);
    }
    lose_daily(session, 2028'03'02, 2028'03'03);
    lose_daily(session, 2028'03'09, 2028'03'03);
    session.switch_to({twenty48::Rules::standard, {3, 4}}, 1);
    lose_daily(session, 2028'03'04, 2028'03'04);

    const auto days = twenty48::Session::load(session.save()).daily_days();
    CHECK(days.size() == 6);
    CHECK_FALSE(days.at(2028'03'02));
    CHECK(streak_of(days, 2028'03'04) == Streak{2, 3});
    CHECK(streak_of(days, 2028'03'05) == Streak{2, 3});
    CHECK(streak_of(days, 2028'03'06) == Streak{0, 3});
}

TEST_CASE("a month knows its days and where they fall") {
    const Month month = Month::of(2027'12'31, 2);
    CHECK(month.name == "February 2028");
    CHECK(month.first == 2028'02'01);
    CHECK(month.days == 29);
    CHECK(month.weekday == 1);
    CHECK_FALSE(is_day(2027'02'29));
}

TEST_CASE("a day's result is its first, told against par") {
    auto session = smallest_puzzle();
    Dailies dailies{session};
    constexpr Day day = 2027'01'02;
    // This board has only eleven deals.
    REQUIRE(start(dailies.deal(day)).board != start(dailies.deal(day_before(day))).board);
    session.today = [] { return day_before(day); };
    solve_in(session, dailies.deal(day_before(day)), 30);
    session.today = [] { return day; };
    CHECK(dailies.report(day).empty());
    solve_in(session, dailies.deal(day), 20, 62.5);
    solve_in(session, dailies.deal(day), 12);

    // Nothing on this board is further than six steps from the goal.
    const std::int64_t par = dailies.par(day);
    CHECK(par <= 6);
    CHECK(par >= slide::manhattan_bound(start(dailies.deal(day)).board, session.mode().goal));
    CHECK(dailies.report(day) ==
          fmt::format("Tessera Slide, the deal of 2027-01-02 (2×2, one gap, strict, rows)\n"
                      "20 steps in 1:02.5: {} steps behind par\n2 days in a row\n",
                      20 - par));
}

TEST_CASE("par in 2048 beats going round the four keys, and ends on the largest board") {
    twenty48::Session session{{.seed = 1}};
    lose_daily(session, 2027'01'01, 2027'01'01);
    CHECK(twenty48::Kind::par(session.match().deal) > session.game().score);
    CHECK_THAT(Dailies{session}.report(2027'01'01), mentions("points behind par"));
    // A tile of 2048 takes nine or ten rounds of merging.
    CHECK(twenty48::Kind::par(roomy_deal) >= 9ULL * 2048);
}

TEST_CASE("no number of stray new games loses a long one, or its right to a record") {
    twenty48::Session session{roomy_deal};
    wander(session, 100);
    const twenty48::Game long_game = session.game();
    for (std::uint64_t seed = 0; seed < 3 * twenty48::Session::most_earlier; ++seed) {
        session.begin({roomy_deal.mode, 100 + seed});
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
    auto session = smallest_puzzle();
    constexpr int least = 11;
    // That is every deal of this board.
    for (int wasted = 10; wasted >= 0; --wasted) {
        solve_another_in(session, least + wasted);
    }
    session.undo();
    circle_to_the_goal(session);
    solve_another_in(session, least);

    const auto results = slide::Session::load(session.save()).results();
    CHECK(results == session.results());
    CHECK(results.started == 11);
    CHECK(results.won == 11);
    CHECK(results.points == 11U * least + 55);
    REQUIRE(results.best.size() == 10);
    for (int place = 0; place < 10; ++place) {
        CHECK(results.best.at(place).record.steps == least + place);
    }
}

TEST_CASE("a saved session comes back whole") {
    twenty48::Session session{roomy_deal};
    wander(session, 200);
    const twenty48::Game shelved = session.game();
    session.switch_to({twenty48::Rules::cascade, {5, 5}}, 2);
    wander(session, 30);
    const twenty48::Game latest = session.game();
    session.undo();
    session.preferences = {false, 60, 10, true};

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
    session.switch_to({twenty48::Rules::cascade, {3, 3}}, 0);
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

TEST_CASE("the games and records that release 70c6bb6 saved open as they were left") {
    const auto saved = [](const std::string& name) {
        const std::string file = read_file(test_data("release/70c6bb6/state") / name, 100'000);
        return std::string{unseal_state(file)};
    };
    auto session = twenty48::Session::load(saved("2048.state"));
    CHECK(session.match().history.played() == 5);
    CHECK(session.record() == twenty48::Record{20, 8});
    CHECK(session.results().started == 2);
    session.resume(0);
    CHECK(session.match().deal.seed == 5);
    CHECK(session.match().can_set_record());

    const auto puzzle = slide::Session::load(saved("slide.state"));
    CHECK(puzzle.game().board == slide::parse_board("1 2 3 4 5 6 7 0 8", {3, 3}));
}

TEST_CASE("results from before moves were kept open whole, and their deals are known") {
    auto session = twenty48::Session::load(R"({"version": 1, "shelved": [],
        "game": {"deal": "standard 4x4 seed 7", "moves": "lur", "played": 3, "assisted": false, "seconds": 1},
        "records": {"standard 4x4": {"score": 900, "tile": 128}},
        "results": {"standard 4x4": {"started": 3, "won": 0, "finished": 2, "points": 1700, "best": [
            {"record": {"score": 900, "tile": 128}, "seed": 5, "day": 20260131},
            {"record": {"score": 800, "tile": 64}, "seed": 20260131, "day": 20260131}]}},
        "preferences": {"animate": true, "moves_per_second": 8, "solve_seconds": 2}})");
    REQUIRE(session.results().best.size() == 2);
    CHECK(session.results().best[1].record == twenty48::Record{800, 64});
    CHECK(session.match().can_set_record());
    CHECK(streak_of(session.daily_days(), 2026'02'01) == Streak{1, 1});
    CHECK(session.knows({.seed = 5}));
    CHECK(session.knows({.seed = 7}));
    CHECK_FALSE(session.knows({.seed = 6}));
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
