#pragma once

#include "games/board.hpp"
#include "ui/widgets/theme.hpp"

#include <string_view>

namespace tessera::ui {

/// One cell's step in a direction.
[[nodiscard]] ImVec2 unit_step(games::Direction direction);

/// Where a board of square tiles lies in the window.
class BoardLayout {
public:
    /// As large as fits in the middle of `room`, with every edge on a whole pixel.
    BoardLayout(const Box& room, games::BoardShape shape);

    [[nodiscard]] const Box& frame() const { return frame_; }
    /// From one tile to the next.
    [[nodiscard]] float pitch() const { return pitch_; }

    /// A cell's column and row. A moving tile's place lies between two of these.
    [[nodiscard]] ImVec2 place_of(games::Cell cell) const;
    [[nodiscard]] Box tile_at(ImVec2 place) const;
    [[nodiscard]] Box tile(games::Cell cell) const { return tile_at(place_of(cell)); }
    /// The nearest cell.
    [[nodiscard]] games::Cell cell_at(ImVec2 point) const;

    /// Draws the frame, and a hollow of the colour `empty` for each cell.
    void draw_tray(ImU32 empty, ImU32 rim = colour.popup) const;
    /// Draws the frame in the colour `paper`, with thin lines between the cells.
    void draw_sheet(ImU32 paper, ImU32 lines) const;

private:
    games::BoardShape shape_;
    float pitch_;
    float seam_;
    Box frame_;
};

/// A rounded tile with its number as large as fits.
void draw_tile(const Box& box, ImU32 face, ImU32 ink, std::string_view number);
/// A line just outside a tile, where it shows whatever the tile's colour.
void outline_tile(const Box& box, ImU32 ink, float thickness);
/// A disc with an arrow in it, which a hint puts where the move goes.
void draw_pointer(ImVec2 centre, float radius, games::Direction direction);

/// From 0 to 1 as `elapsed` goes from 0 to `duration`: fast at first, and then slowing down.
[[nodiscard]] float eased(double elapsed, double duration);

} // namespace tessera::ui
