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

TESSERA_SAVED_FIELDS(Results<twenty48::Kind>::Daily, record, on_time)
TESSERA_SAVED_FIELDS(Results<slide::Kind>::Daily, record, on_time)

template <class Entry>
    requires requires(Entry entry) { entry.day; }
void fields(const Fields& field, Entry& entry) {
    field("record", entry.record);
    field("seed", entry.seed);
    field("day", entry.day);
    field.optional("moves", entry.moves);
}

template <class Kind>
void fields(const Fields& field, Results<Kind>& results) {
    field("started", results.started);
    field("won", results.won);
    field("finished", results.finished);
    field("points", results.points);
    field("best", results.best);
    field.optional("latest", results.latest);
    // Earlier versions kept a day's result only among the best.
    for (const auto& entry : results.best) {
        if (field.reading() && entry.seed == entry.day && is_day(entry.day)) {
            results.dailies.try_emplace(entry.day,
                                        typename Results<Kind>::Daily{entry.record, true});
        }
    }
    field.optional("dailies", results.dailies);
    for (const auto& [day, daily] : results.dailies) {
        if (!is_day(day)) {
            throw InputError{"\"dailies\" has {}, which is no day", day};
        }
    }
}

inline void fields(const Fields& field, Preferences& preferences) {
    field("animate", preferences.animate);
    field("moves_per_second", preferences.moves_per_second, 1, speed_choices.back());
    field("solve_seconds", preferences.solve_seconds, 1, solve_time_choices.back());
    field.optional("unfolded", preferences.unfolded);
}

template <class Game, class Move>
std::string moves_text(const History<Game, Move>& history) {
    std::string moves;
    for (const Move move : history.moves()) {
        moves += move_text(move);
    }
    return moves;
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
    std::string moves = moves_text(match.history);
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
    field.optional("practice", match.practice);
    field.optional("begun", match.begun);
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
    field.optional("known", session.known_);
    field("preferences", session.preferences);
    if (field.reading() && session.known_.empty()) {
        Session<Kind>::for_each_match(session, [&](const auto& match) {
            if (!match.history.moves().empty()) {
                session.get_to_know(match);
            }
        });
    }
}

template <class Kind>
std::string Session<Kind>::saved_moves() const {
    return saved::moves_text(match_.history);
}

template <class Kind>
auto Session<Kind>::recording(const typename Results<Kind>::Entry& entry) const
    -> History<Game, Move> {
    History<Game, Move> history{start(Deal{.mode = mode(), .seed = entry.seed})};
    saved::replay(history, entry.moves);
    return history;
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
