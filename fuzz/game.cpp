// Every input is tried as a pasted deal and as a saved session, of both games.

#include "fuzz.hpp"
#include "games/slide/session.hpp"
#include "games/twenty48/session.hpp"

using namespace tessera::games;

namespace {

/// What is accepted must be playable: by the rules, and by the solver that a hint starts.
void check_playable(const twenty48::Game& game) {
    const twenty48::Advice advice = twenty48::Advisor{}.advise(game.board, game.rules, {.work = 1});
    require(advice.candidates.empty() == twenty48::is_lost(game.board),
            "there is advice until the game is lost");
    for (const twenty48::Candidate& candidate : advice.candidates) {
        require(play(game, candidate.direction).has_value(), "advice is legal");
    }
}

void check_playable(const slide::Game& game) {
    Board board = game.board;
    for (const slide::Move move :
         slide::Solver{}.solve(board, game.mode.goal, {.work = 1}).clicks) {
        board = moved(board, move);
    }
    require(board == game.mode.goal, "an accepted board can be solved");
}

template <class Kind>
void fuzz_deal(std::string_view input) {
    if (const auto deal = unless_refused([&] { return Kind::parse(input, {}); })) {
        require(start(Kind::parse(to_string(*deal), {})) == start(*deal),
                "a deal's text starts the same game");
        check_playable(start(*deal));
    }
}

template <class Kind>
void fuzz_session(std::string_view input) {
    if (const auto session = unless_refused([&] { return Session<Kind>::load(input); })) {
        const std::string saved = session->save();
        const auto again = Session<Kind>::load(saved);
        require(again.game() == session->game() && again.save() == saved,
                "a session that is saved again is the same");
        check_playable(session->game());
    }
}

} // namespace

void fuzz(std::string_view input) {
    fuzz_deal<twenty48::Kind>(input);
    fuzz_deal<slide::Kind>(input);
    fuzz_session<twenty48::Kind>(input);
    fuzz_session<slide::Kind>(input);
}
