#pragma once

#include "games/session.hpp"
#include "games/twenty48/notation.hpp"

namespace tessera::games::twenty48 {

struct Record {
    std::uint64_t score = 0;
    std::uint64_t tile = 0;

    bool operator==(const Record&) const = default;
};

/// What a games::Session needs to know about 2048.
struct Kind {
    using Mode = twenty48::Mode;
    using Deal = twenty48::Deal;
    using Game = twenty48::Game;
    using Move = Direction;
    using Record = twenty48::Record;

    static Deal parse(std::string_view text, const Deal& usual) { return parse_deal(text, usual); }

    /// A score counts from the moment it is reached.
    static std::optional<Record> result(const Game& game, double /*seconds*/) {
        return Record{game.score, face_value(top_rank(game.board))};
    }
    static Record best_of(const Record& a, const Record& b) {
        return {std::max(a.score, b.score), std::max(a.tile, b.tile)};
    }
};

using Session = games::Session<Kind>;

} // namespace tessera::games::twenty48
