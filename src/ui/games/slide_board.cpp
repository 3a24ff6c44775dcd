#include "ui/games/slide_board.hpp"

#include "ui/shell/frame.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/theme.hpp"

#include <string>

namespace tessera::ui {
namespace {

/// Tiles have the same colours in both looks.
constexpr ImU32 dark_ink = rgb(0x0D1017);

/// A tile has the colour of the row that it belongs in.
void draw_puzzle_tile(const Box& box, games::Tile tile, const games::Board& goal) {
    constexpr std::array<std::uint32_t, games::max_side> row_colours{
        0xFF9C94, 0xFFD966, 0x8FE08A, 0x7CCBFF, 0xD0A9FF,
        0xFFB571, 0x6FE3D2, 0xFFA9DC, 0xCFE06A, 0xB4BFD6};
    const auto row = static_cast<std::size_t>(goal.shape().row(goal.find(tile)));
    draw_tile(box, rgb(row_colours.at(row)), dark_ink, std::to_string(tile));
}

/// The piece of the picture that lies at the tile's home, with the number small in a corner, since
/// two pieces may look the same.
void draw_picture_tile(const BoardLayout& layout, const Box& box, games::Tile tile,
                       const games::Board& goal, const BoardPicture& picture, bool home) {
    const auto in_picture = [&](ImVec2 point) {
        const ImVec2 offset = point - layout.frame().min;
        return picture.part.min +
               ImVec2{offset.x / layout.frame().width() * picture.part.width(),
                      offset.y / layout.frame().height() * picture.part.height()};
    };
    const Box source = layout.tile(goal.find(tile));
    draw_texture(picture.texture, box, {in_picture(source.min), in_picture(source.max)},
                 box.width() * 0.05F);
    outline_box(box, faded(colour.muted, 0.5F), box.width() * 0.05F);
    if (box.width() >= px(44)) {
        const float side = std::clamp(box.width() * 0.26F, px(18), px(34));
        const Box badge = Box::at(box.min + ImVec2{px(3), px(3)}, {side, side * 0.8F});
        fill_box(badge, home ? rgb(0xFFFFFF) : faded(dark_ink, 0.65F), px(4));
        draw_large_text(badge, side * 0.68F, home ? dark_ink : rgb(0xFFFFFF), std::to_string(tile));
    }
}

void draw_home_mark(const Box& box) {
    const float radius = box.width() * 0.105F;
    const ImVec2 centre{box.max.x - radius * 1.45F, box.min.y + radius * 1.45F};
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, radius, faded(dark_ink, 0.8F), 24);
    draw_icon(icons::check, centre, radius * 1.35F, rgb(0xFFFFFF));
}

} // namespace

ImVec2 SlideBoard::Glide::place(const BoardLayout& layout) const {
    const double elapsed = ImGui::GetTime() - start;
    if (elapsed >= duration) {
        return layout.place_of(to);
    }
    redraw_after(0);
    return from + (layout.place_of(to) - from) * eased(elapsed, duration);
}

void SlideBoard::draw(const BoardLayout& layout, const games::Board& board,
                      const games::Board& goal, double duration,
                      const std::optional<BoardPicture>& picture) {
    const bool same_tiles = shown_.shape() == board.shape() && shown_.count(0) == board.count(0);
    shown_ = board;
    // A piece of a picture may be as plain as the backdrop.
    layout.draw_tray(picture ? faded(colour.accent, 0.3F) : colour.backdrop);
    for (games::Cell cell = 0; cell < board.area(); ++cell) {
        const games::Tile tile = board[cell];
        if (tile == 0) {
            continue;
        }
        Glide& glide = glides_.at(tile);
        if (!same_tiles) {
            glide = {.to = cell};
        } else if (glide.to != cell) {
            glide = {glide.place(layout), cell, ImGui::GetTime(), duration};
        }
        const Box box = layout.tile_at(glide.place(layout));
        if (picture) {
            draw_picture_tile(layout, box, tile, goal, *picture, goal[cell] == tile);
            continue;
        }
        draw_puzzle_tile(box, tile, goal);
        if (goal[cell] == tile) {
            draw_home_mark(box);
        }
    }
}

void draw_whole_picture(const BoardLayout& layout, const BoardPicture& picture) {
    draw_texture(picture.texture, layout.frame(), picture.part, px(8));
}

void draw_goal(const BoardLayout& layout, const games::Board& goal,
               const std::optional<BoardPicture>& picture) {
    layout.draw_tray(colour.backdrop);
    for (games::Cell cell = 0; cell < goal.area(); ++cell) {
        if (goal[cell] != 0 && picture) {
            draw_picture_tile(layout, layout.tile(cell), goal[cell], goal, *picture, true);
        } else if (goal[cell] != 0) {
            draw_puzzle_tile(layout.tile(cell), goal[cell], goal);
        }
    }
}

} // namespace tessera::ui
