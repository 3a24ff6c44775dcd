// A session is saved as JSON. A game is its deal and its moves, and is replayed when it is loaded,
// so nothing that the rules forbid can get in. Parts that were added to format 1 are optional.

#include "games/slide/session.hpp"
#include "games/twenty48/session.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

#include <nlohmann/json.hpp>

#include <limits>

namespace tessera::games {
namespace {

using Json = nlohmann::json;

constexpr int saved_session_version = 1;
constexpr double max_saved_seconds = 1e9;

/// The library would convert a number of the wrong sign or size without a word.
template <class Number>
Number number_at(const Json& object, const char* key, Number low = 0,
                 Number high = std::numeric_limits<Number>::max()) {
    using Widest = std::conditional_t<std::is_integral_v<Number>, std::uint64_t, double>;
    const Json& value = object.at(key);
    if (std::is_integral_v<Number> ? value.is_number_unsigned() : value.is_number()) {
        const auto number = value.get<Widest>();
        if (number >= static_cast<Widest>(low) && number <= static_cast<Widest>(high)) {
            return static_cast<Number>(number);
        }
    }
    throw InputError{"\"{}\" is not a number from {} to {}", key, low, high};
}

/// How one game's moves and records are written.
template <class Kind>
struct Codec;

template <>
struct Codec<twenty48::Kind> {
    /// A move is the first letter of its direction.
    static constexpr std::size_t move_length = 1;

    static void write_move(std::string& text, Direction move) { text += name(move).front(); }
    static std::optional<Direction> read_move(std::string_view text) {
        for (const Direction direction : directions) {
            if (name(direction).starts_with(text)) {
                return direction;
            }
        }
        return std::nullopt;
    }

    static Json write_record(const twenty48::Record& record) {
        return {{"score", record.score}, {"tile", record.tile}};
    }
    static twenty48::Record read_record(const Json& json) {
        return {number_at<std::uint64_t>(json, "score"), number_at<std::uint64_t>(json, "tile")};
    }
};

template <>
struct Codec<slide::Kind> {
    /// A move is two digits for the tile's cell and two for the gap's.
    static constexpr std::size_t move_length = 4;

    static void write_move(std::string& text, slide::Move move) {
        text += fmt::format("{:02}{:02}", move.from, move.to);
    }
    static std::optional<slide::Move> read_move(std::string_view text) {
        Scanner scanner{text};
        const auto number = static_cast<int>(scanner.take_unsigned().value_or(0));
        return scanner.done() && text.size() == move_length
                   ? std::optional{slide::Move{number / 100, number % 100}}
                   : std::nullopt;
    }

    static Json write_record(const slide::Record& record) {
        return {{"steps", record.steps}, {"seconds", record.seconds}};
    }
    static slide::Record read_record(const Json& json) {
        return {number_at<int>(json, "steps"), number_at(json, "seconds", 0.0, max_saved_seconds)};
    }
};

template <class Kind>
Json write_match(const typename Session<Kind>::Match& match) {
    std::string moves;
    for (const auto move : match.history.moves()) {
        Codec<Kind>::write_move(moves, move);
    }
    Json json{{"deal", to_string(match.deal)},          {"moves", std::move(moves)},
              {"played", match.history.played()},       {"assisted", match.assisted},
              {"computer_moved", match.computer_moved}, {"seconds", match.seconds}};
    if (match.record_before) {
        json["record_before"] = Codec<Kind>::write_record(*match.record_before);
    }
    return json;
}

template <class Kind>
auto read_match(const Json& json) {
    typename Session<Kind>::Match match{Kind::parse(json.at("deal").get<std::string>(), {})};
    const auto moves = json.at("moves").get<std::string_view>();
    for (std::size_t at = 0; at < moves.size(); at += Codec<Kind>::move_length) {
        const auto move = Codec<Kind>::read_move(moves.substr(at, Codec<Kind>::move_length));
        if (!move || !match.history.push(*move)) {
            throw InputError{"move {} of the game is not legal", match.history.played() + 1};
        }
    }
    match.history.seek(number_at<std::size_t>(json, "played", 0, match.history.played()));
    match.assisted = json.at("assisted").get<bool>();
    match.seconds = number_at(json, "seconds", 0.0, max_saved_seconds);
    match.computer_moved = json.value("computer_moved", false);
    if (json.contains("record_before")) {
        match.record_before = Codec<Kind>::read_record(json.at("record_before"));
    }
    return match;
}

template <class Kind>
Json write_results(const Results<Kind>& results) {
    Json best = Json::array();
    for (const auto& [record, seed, day] : results.best) {
        best.push_back(
            {{"record", Codec<Kind>::write_record(record)}, {"seed", seed}, {"day", day}});
    }
    return {{"started", results.started},
            {"won", results.won},
            {"finished", results.finished},
            {"points", results.points},
            {"best", std::move(best)}};
}

template <class Kind>
Results<Kind> read_results(const Json& json) {
    const auto count = [&](const char* key) { return number_at<std::uint64_t>(json, key); };
    Results<Kind> results{count("started"), count("won"), count("finished"), count("points")};
    for (const Json& entry : json.at("best")) {
        results.best.push_back({Codec<Kind>::read_record(entry.at("record")),
                                number_at<std::uint64_t>(entry, "seed"),
                                number_at<Day>(entry, "day")});
    }
    std::ranges::stable_sort(results.best, Kind::is_better, &Results<Kind>::Entry::record);
    return results;
}

Json write_preferences(const Preferences& preferences) {
    return {{"animate", preferences.animate},
            {"moves_per_second", preferences.moves_per_second},
            {"solve_seconds", preferences.solve_seconds}};
}

Preferences read_preferences(const Json& json) {
    return {json.at("animate").get<bool>(),
            number_at(json, "moves_per_second", 1, speed_choices.back()),
            number_at(json, "solve_seconds", 1, solve_time_choices.back())};
}

} // namespace

template <class Kind>
std::string Session<Kind>::save() const {
    Json json{{"version", saved_session_version},
              {"game", write_match<Kind>(match_)},
              {"shelved", Json::array()},
              {"records", Json::object()},
              {"preferences", write_preferences(preferences)}};
    for (const auto& [mode, match] : shelved_) {
        json["shelved"].push_back(write_match<Kind>(match));
    }
    for (const auto& [mode, record] : records_) {
        json["records"][mode] = Codec<Kind>::write_record(record);
    }
    for (const Match& match : earlier_) {
        json["earlier"].push_back(write_match<Kind>(match));
    }
    for (const auto& [mode, results] : results_) {
        json["results"][mode] = write_results(results);
    }
    return json.dump(1) + '\n';
}

template <class Kind>
Session<Kind> Session<Kind>::load(std::string_view saved) {
    try {
        const Json json = Json::parse(saved);
        if (number_at(json, "version", 1) > saved_session_version) {
            throw InputError{"the game was saved by a later version of Tessera"};
        }
        Session session{Deal{}};
        session.match_ = read_match<Kind>(json.at("game"));
        for (const Json& entry : json.at("shelved")) {
            Match match = read_match<Kind>(entry);
            session.shelved_.emplace(to_string(match.deal.mode), std::move(match));
        }
        session.shelved_.erase(to_string(session.mode()));
        for (const auto& [mode, record] : json.at("records").items()) {
            session.records_[mode] = Codec<Kind>::read_record(record);
        }
        for (const Json& entry : json.value("earlier", Json::array())) {
            session.earlier_.push_back(read_match<Kind>(entry));
        }
        const Json results = json.value("results", Json::object());
        for (const auto& [mode, entry] : results.items()) {
            session.results_[mode] = read_results<Kind>(entry);
        }
        session.preferences = read_preferences(json.at("preferences"));
        return session;
    } catch (const Json::parse_error& error) {
        throw InputError{"the saved game is cut short or garbled at byte {}", error.byte};
    } catch (const Json::exception&) {
        throw InputError{"a part of the saved game is missing or of the wrong kind"};
    }
}

template class Session<twenty48::Kind>;
template class Session<slide::Kind>;

} // namespace tessera::games
