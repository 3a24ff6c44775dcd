// A session is saved as JSON. A game is its deal and its moves, and is replayed when it is loaded,
// so nothing that the rules forbid can get in. Parts that were added to format 1 are optional.

#include "games/slide/session.hpp"
#include "games/twenty48/session.hpp"
#include "support/saved_fields.hpp"
#include "support/scanner.hpp"

namespace tessera::saved {

using namespace games;

constexpr int session_version = 1;
constexpr double max_saved_seconds = 1e9;

/// A move of 2048 is the first letter of its direction.
inline std::string move_text(Direction move) {
    return {name(move).front()};
}

inline void read_move(std::string_view text, std::optional<Direction>& move) {
    for (const Direction direction : directions) {
        move = move_text(direction) == text ? direction : move;
    }
}

/// A slide is two digits for the tile's cell and two for the gap's.
inline std::string move_text(slide::Move move) {
    return fmt::format("{:02}{:02}", move.from, move.to);
}

inline void read_move(std::string_view text, std::optional<slide::Move>& move) {
    const auto number = static_cast<int>(Scanner{text}.take_unsigned().value_or(0));
    if (const slide::Move read{number / 100, number % 100}; move_text(read) == text) {
        move = read;
    }
}

TESSERA_SAVED_FIELDS(twenty48::Record, score, tile)

inline void fields(const Fields& field, slide::Record& record) {
    field("steps", record.steps, 0, std::numeric_limits<int>::max());
    field("seconds", record.seconds, 0.0, max_saved_seconds);
}

TESSERA_SAVED_FIELDS(Results<twenty48::Kind>::Entry, record, seed, day)
TESSERA_SAVED_FIELDS(Results<slide::Kind>::Entry, record, seed, day)
TESSERA_SAVED_FIELDS(Results<twenty48::Kind>, started, won, finished, points, best)
TESSERA_SAVED_FIELDS(Results<slide::Kind>, started, won, finished, points, best)

inline void fields(const Fields& field, Preferences& preferences) {
    field("animate", preferences.animate);
    field("moves_per_second", preferences.moves_per_second, 1, speed_choices.back());
    field("solve_seconds", preferences.solve_seconds, 1, solve_time_choices.back());
}

template <class Game, class Move>
void replay(History<Game, Move>& history, std::string_view moves) {
    for (const std::size_t length = move_text(Move{}).size(); !moves.empty();
         moves.remove_prefix(length)) {
        std::optional<Move> move;
        read_move(moves.substr(0, length), move);
        if (!move || !history.push(*move)) {
            throw InputError{"move {} of the game is not legal", history.played() + 1};
        }
    }
}

template <class Match>
    requires requires(Match match) { match.record_before; }
void fields(const Fields& field, Match& match) {
    std::string deal = to_string(match.deal);
    std::string moves;
    for (const auto move : match.history.moves()) {
        moves += move_text(move);
    }
    std::size_t played = match.history.played();
    field("deal", deal);
    field("moves", moves);
    if (field.reading()) {
        match = Match{parse_deal(deal, decltype(match.deal){})};
        replay(match.history, moves);
    }
    field("played", played, std::size_t{0}, match.history.moves().size());
    if (field.reading()) {
        match.history.seek(played);
    }
    field("assisted", match.assisted);
    field("seconds", match.seconds, 0.0, max_saved_seconds);
    field.optional("computer_moved", match.computer_moved);
    field.optional("record_before", match.record_before);
}

} // namespace tessera::saved

namespace tessera::games {

template <class Kind>
void fields(const saved::Fields& field, Session<Kind>& session) {
    int version = saved::session_version;
    field("version", version);
    if (version > saved::session_version) {
        throw InputError{"the game was saved by a later version of Tessera"};
    }
    field("game", session.match_);
    std::vector<typename Session<Kind>::Match> shelved;
    shelved.reserve(session.shelved_.size());
    for (const auto& [mode, match] : session.shelved_) {
        shelved.push_back(match);
    }
    field("shelved", shelved);
    for (const auto& match : shelved) {
        if (field.reading() && match.deal.mode != session.mode()) {
            session.shelved_.emplace(to_string(match.deal.mode), match);
        }
    }
    field("records", session.records_);
    field.optional("earlier", session.earlier_);
    field.optional("results", session.results_);
    field("preferences", session.preferences);
}

template <class Kind>
std::string Session<Kind>::save() const {
    return encode(saved::Syntax::indented_json, *this);
}

template <class Kind>
Session<Kind> Session<Kind>::load(std::string_view saved) {
    return read(saved::Syntax::indented_json, saved, Session{Deal{}});
}

template class Session<twenty48::Kind>;
template class Session<slide::Kind>;

} // namespace tessera::games
