#pragma once

#include "games/slide/rules.hpp"
#include "gl/texture.hpp"
#include "ui/games/board_layout.hpp"

#include <memory>

namespace tessera::ui {

/// What the tiles show when they are all home.
struct BoardPicture {
    std::shared_ptr<const gl::Texture> texture;
    /// The part of it that covers the board, in shares of its width and height.
    Box part;
};

/// Draws a sliding puzzle. Each tile glides from wherever it is to its cell, so moves, undoing and
/// shuffles all animate alike, and none waits for another.
class SlideBoard {
public:
    /// Tiles that are where `goal` has them are ticked. One that has moved takes `duration` to
    /// arrive.
    void draw(const BoardLayout& layout, const games::Board& board, const games::Board& goal,
              double duration, const std::optional<BoardPicture>& picture);

private:
    struct Glide {
        ImVec2 from;
        games::Cell to = 0;
        /// On ImGui's clock.
        double start = 0;
        double duration = 0;

        [[nodiscard]] ImVec2 place(const BoardLayout& layout) const;
    };

    /// By tile.
    std::array<Glide, games::max_cells> glides_{};
    games::Board shown_;
};

/// A still picture of a goal.
void draw_goal(const BoardLayout& layout, const games::Board& goal,
               const std::optional<BoardPicture>& picture = {});

/// The whole picture, without seams.
void draw_whole_picture(const BoardLayout& layout, const BoardPicture& picture);

} // namespace tessera::ui
