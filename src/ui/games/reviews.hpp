#pragma once

// The dialogs that look back on a finished game. Each thinks on a thread of its own.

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

/// The player's steps against the shortest way that the solver finds.
class SlideReview {
public:
    void open(const games::slide::Session& session);
    void draw(games::slide::Controller& controller);

private:
    bool open_ = false;
    Job<games::slide::Solution> search_;
    games::slide::Solution solution_;
};

} // namespace tessera::ui
