#pragma once

#include "games/twenty48/session.hpp"
#include "ui/games/board_layout.hpp"

namespace tessera::ui {

/// Draws a game of 2048. The animation only trails the game: a new change cuts the last one short.
class Twenty48Board {
public:
    using Change = games::Change<games::twenty48::Kind>;

    /// Tiles take `duration` to slide, and a little longer to pop up afterwards.
    void animate(const Change& change, double duration);
    void draw(const BoardLayout& layout, const games::twenty48::Game& game) const;

private:
    void draw_sliding(const BoardLayout& layout, float share) const;

    Change change_;
    std::vector<games::twenty48::Travel> travels_;
    /// When the tiles arrive, on ImGui's clock.
    double arrival_ = 0;
    double duration_ = 0;
};

/// A still picture of a position.
void draw_twenty48_position(const BoardLayout& layout, const games::Board& board,
                            games::twenty48::Rules rules);
/// Points at the edge of a board that a slide leads to.
void draw_slide_pointer(const Box& frame, games::Direction direction);

} // namespace tessera::ui
