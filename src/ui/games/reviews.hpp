#pragma once

// The dialogs that look back on a finished game. Each thinks on a thread of its own.

#include "games/slide/review.hpp"
#include "games/slide/session.hpp"
#include "games/twenty48/review.hpp"
#include "games/twenty48/session.hpp"

namespace tessera::ui {

/// The few moves that cost most, each with the better one.
class Twenty48Review {
public:
    void open(const games::twenty48::Session& session);
    void draw(games::twenty48::Controller& controller);

private:
    using Mistakes = std::vector<games::twenty48::Mistake>;

    bool open_ = false;
    Job<Mistakes> search_;
    Mistakes mistakes_;
};

/// The player's steps against the shortest way that the solver finds, and where they were lost.
class SlideReview {
public:
    void open(const games::slide::Session& session);
    /// Gives the number of moves after which the player wants to watch the game, if they do.
    [[nodiscard]] std::optional<std::size_t> draw(games::slide::Controller& controller);

private:
    bool open_ = false;
    Job<games::slide::Review> search_;
    games::slide::Review review_;
};

} // namespace tessera::ui
