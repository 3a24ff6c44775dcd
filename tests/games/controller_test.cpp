#include "catch.hpp"
#include "games/slide/session.hpp"
#include "games/twenty48/session.hpp"

#include <thread>

namespace tessera::games {
namespace {

/// Lets time pass in ticks, as frames do, until `done`.
template <class Kind, class Condition>
void run_until(Controller<Kind>& controller, Condition done) {
    for (const Stopwatch clock; !done();) {
        if (clock.seconds() > 120) {
            FAIL("waited in vain");
        }
        std::this_thread::sleep_for(std::chrono::microseconds{100});
        controller.advance(0.1);
    }
}

slide::Controller puzzle_of(std::string_view deal) {
    return slide::Controller{slide::Session{slide::parse_deal(deal)}};
}

twenty48::Controller twenty48_of(std::string_view deal) {
    return twenty48::Controller{twenty48::Session{twenty48::parse_deal(deal)}};
}

} // namespace

TEST_CASE("following hints reaches the goal", "[threads]") {
    auto controller = puzzle_of(GENERATE("7x6 seed 1", "3x3 gaps 1 free spiral seed 1"));
    while (!controller.game().over()) {
        controller.hint();
        controller.confirm();
        run_until(controller, [&] { return controller.coach().has_helped(); });
        controller.play(click_move(controller.game(), controller.coach().rest().front().from));
        REQUIRE(controller.coach().rest().empty());
    }
    CHECK(controller.celebrating());
    CHECK_FALSE(controller.session().record());
}

TEST_CASE("Solve plays real moves from the current position, at its pace", "[threads]") {
    auto controller = puzzle_of("3x3 free board 8 6 7  2 5 4  0 3 1");
    controller.preferences() = {.moves_per_second = 2, .solve_seconds = 60};
    controller.play({7, 6});
    controller.autoplay();
    run_until(controller, [&] { return controller.game().steps >= 3; });
    CHECK(controller.coach().optimal());
    controller.advance(0.2);
    CHECK(controller.game().steps == 3);
    controller.advance(0.3);
    CHECK(controller.game().steps == 4);
    run_until(controller, [&] { return !controller.coach().playing(); });
    CHECK(controller.game().won());
    CHECK_FALSE(controller.celebrating());
    CHECK(controller.session().match().history.played() == 1 + 31);
}

TEST_CASE("a search reports progress, and cancelling it leaves the game unassisted", "[threads]") {
    auto controller = puzzle_of("10x10 seed 1");
    controller.preferences().solve_seconds = 60;
    controller.autoplay();
    controller.confirm();
    run_until(controller, [&] { return controller.coach().progress() > 0.0; });
    controller.stop();
    controller.advance(1);
    CHECK_FALSE(controller.coach().progress());
    CHECK(controller.game().steps == 0);
    CHECK_FALSE(controller.session().match().assisted);
}

TEST_CASE("a hint for one goal is not reused for another", "[threads]") {
    auto controller = puzzle_of("2x2 free rows board 1 2 0 3");
    controller.hint();
    run_until(controller, [&] { return controller.coach().has_helped(); });
    controller.begin(slide::parse_deal("2x2 free goal 0 2 1 3 board 1 2 0 3"));
    controller.hint();
    run_until(controller, [&] { return controller.coach().has_helped(); });
    CHECK(controller.coach().rest().front() == slide::Move{0, 2});
}

TEST_CASE("autoplay plays 2048 to the end, and sets no record", "[threads]") {
    auto controller = twenty48_of("3x3 seed 1");
    controller.preferences().moves_per_second = speed_choices.back();
    controller.autoplay();
    controller.confirm();
    run_until(controller, [&] { return !controller.coach().playing(); });
    CHECK(twenty48::is_lost(controller.game().board));
    CHECK_FALSE(controller.session().record());
}

TEST_CASE("the player's move takes over from autoplay and clears a hint", "[threads]") {
    auto controller = twenty48_of("cascade seed 1");
    controller.hint();
    controller.confirm();
    run_until(controller, [&] { return controller.coach().advice().has_value(); });
    CHECK(controller.session().match().assisted);
    controller.play(Direction::up);
    CHECK_FALSE(controller.coach().advice());

    controller.autoplay();
    run_until(controller, [&] { return controller.session().match().history.played() > 1; });
    controller.play(Direction::left);
    const twenty48::Game game = controller.game();
    controller.advance(10);
    CHECK(controller.game() == game);
}

TEST_CASE("the clock runs from the first move until the player leaves or wins") {
    auto controller = puzzle_of("3x3 strict board 1 2 3  4 5 6  7 0 8");
    const auto seconds_after = [&](double wait) {
        controller.advance(wait);
        return controller.session().match().seconds;
    };
    CHECK(seconds_after(5) == 0);
    controller.play({0, 0});
    CHECK(seconds_after(5) == 5);
    CHECK(seconds_after(3600) == slide::Controller::longest_thought);
    controller.play({8, 7});
    CHECK(seconds_after(5) == slide::Controller::longest_thought);
}

TEST_CASE("every way of losing the right to a record asks first", "[threads]") {
    using Way = std::pair<Forfeit, void (*)(twenty48::Controller&)>;
    const auto [forfeit, take] = GENERATE(
        Way{Forfeit::hint, [](auto& game) { game.hint(); }},
        Way{Forfeit::autoplay, [](auto& game) { game.autoplay(); }},
        Way{Forfeit::undo, [](auto& game) { game.undo(); }},
        Way{Forfeit::undo, [](auto& game) { game.rewind(0); }},
        Way{Forfeit::same_deal, [](auto& game) { game.begin(game.session().match().deal); }},
        Way{Forfeit::position,
            [](auto& game) { game.begin(twenty48::Kind::snapshot(game.game())); }});
    auto controller = twenty48_of("cascade seed 1");
    const twenty48::Deal deal = controller.session().match().deal;
    controller.play(Direction::left);
    const twenty48::Game before = controller.game();

    take(controller);
    controller.advance(1);
    CHECK(controller.question() == forfeit);
    CHECK(controller.game() == before);
    controller.stop();
    controller.confirm();
    take(controller);
    controller.play(Direction::up);
    CHECK_FALSE(controller.question());
    CHECK_FALSE(controller.coach().progress());
    REQUIRE(controller.session().could_count(deal));

    take(controller);
    controller.confirm();
    run_until(controller, [&] { return !controller.session().could_count(deal); });
    take(controller);
    CHECK_FALSE(controller.question());
}

TEST_CASE("a solution that was watched sets no record when it is keyed in", "[threads]") {
    auto controller = puzzle_of("3x3 gaps 1 free seed 1");
    controller.preferences().moves_per_second = speed_choices.back();
    controller.autoplay();
    controller.confirm();
    run_until(controller, [&] { return controller.game().won(); });
    const auto watched = controller.session().match().history;

    slide::Controller later{slide::Session::load(controller.session().save())};
    later.begin(slide::parse_deal(GENERATE("3x3 gaps 1 free seed 1", "3x3 gaps 1 strict seed 1")));
    CHECK(later.session().match().practice);
    for (const slide::Move move : watched.moves()) {
        later.play(move);
    }
    CHECK(later.game().won());
    CHECK_FALSE(later.session().record());
    CHECK(later.session().results().best.empty());
}

TEST_CASE("a pause stops the clock and hides the board, as any stop of a fair game's clock does") {
    auto controller = puzzle_of("3x3 gaps 1 strict seed 1");
    controller.toggle_pause();
    CHECK_FALSE(controller.paused());
    controller.play({0, 0});
    controller.advance(2);
    controller.toggle_pause();
    controller.advance(30);
    CHECK(controller.paused());
    controller.play({0, 0});
    CHECK_FALSE(controller.paused());
    CHECK(controller.game().steps == 1);
    controller.advance(3);
    CHECK(controller.session().match().seconds == 5);

    controller.advance(3600);
    CHECK(controller.paused());
    CHECK(slide::Controller{controller.session()}.paused());
    CHECK(controller.session().match().can_set_record());
}

TEST_CASE("the card is cleared off a lost board, and comes back with the next loss") {
    auto controller = twenty48_of("0 8 16  32 64 128  256 512 8");
    controller.clear_ending();
    controller.play(Direction::left);
    REQUIRE(controller.shows_ending());
    controller.clear_ending();
    CHECK_FALSE(controller.shows_ending());
    controller.undo();
    controller.redo();
    CHECK(controller.shows_ending());
}

TEST_CASE("undo brings back a game that a new one replaced") {
    auto controller = twenty48_of("1024 1024 0  0 0 0  0 0 0");
    CHECK_FALSE(controller.can_undo());
    controller.play(Direction::left);
    const twenty48::Game won = controller.game();
    controller.begin({controller.session().mode(), 1});
    controller.begin({controller.session().mode(), 2});
    CHECK_FALSE(controller.celebrating());
    controller.undo();
    CHECK(controller.game() == won);
    CHECK(controller.celebrating());
}

TEST_CASE("a copied position goes on with the same new tiles") {
    auto original = twenty48_of("cascade 5x5 seed 9");
    original.play(Direction::left);
    auto copy = twenty48_of(to_string(twenty48::Kind::snapshot(original.game())));
    for (const Direction direction : directions) {
        original.play(direction);
        copy.play(direction);
    }
    CHECK(copy.game().board == original.game().board);
}

} // namespace tessera::games
