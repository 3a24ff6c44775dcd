#include "ui/games/board_layout.hpp"

#include <cmath>

namespace tessera::ui {
namespace {

/// As shares of the pitch and of a tile's side.
constexpr float seam_share = 0.085F;
constexpr float corner_share = 0.11F;
/// Past this the largest font would be stretched enough to blur.
constexpr float tallest_number = 170;

} // namespace

ImVec2 unit_step(games::Direction direction) {
    constexpr std::array<std::array<float, 2>, 4> steps{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
    const auto [x, y] = steps.at(static_cast<std::size_t>(direction));
    return {x, y};
}

BoardLayout::BoardLayout(const Box& room, games::BoardShape shape) : shape_{shape} {
    const ImVec2 cells{static_cast<float>(shape.width), static_cast<float>(shape.height)};
    pitch_ = std::max(2.0F, std::floor(std::min(room.width() / (cells.x + seam_share),
                                                room.height() / (cells.y + seam_share))));
    seam_ = std::max(1.0F, std::floor(pitch_ * seam_share));
    const ImVec2 size = cells * pitch_ + ImVec2{seam_, seam_};
    const ImVec2 corner = room.centre() - size * 0.5F;
    frame_ = Box::at({std::floor(corner.x), std::floor(corner.y)}, size);
}

ImVec2 BoardLayout::place_of(games::Cell cell) const {
    return {static_cast<float>(shape_.column(cell)), static_cast<float>(shape_.row(cell))};
}

Box BoardLayout::tile_at(ImVec2 place) const {
    const ImVec2 corner = frame_.min + place * pitch_;
    return {corner + ImVec2{seam_, seam_}, corner + ImVec2{pitch_, pitch_}};
}

games::Cell BoardLayout::cell_at(ImVec2 point) const {
    const ImVec2 place = (point - frame_.shrunk(seam_ / 2).min) * (1 / pitch_);
    return shape_.cell(std::clamp(static_cast<int>(place.x), 0, shape_.width - 1),
                       std::clamp(static_cast<int>(place.y), 0, shape_.height - 1));
}

void BoardLayout::draw_tray(ImU32 empty, ImU32 rim) const {
    fill_box(frame_, rim, pitch_ * corner_share + seam_ / 2);
    for (games::Cell cell = 0; cell < shape_.area(); ++cell) {
        // Any larger and it would show round the corners of a tile.
        draw_tile(tile(cell).shrunk(1), empty, 0, "");
    }
}

void BoardLayout::draw_sheet(ImU32 paper, ImU32 lines) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    fill_box(frame_, paper, seam_);
    for (int line = 1; line < std::max(shape_.width, shape_.height); ++line) {
        const float offset = static_cast<float>(line) * pitch_ + std::floor(seam_ / 2);
        const ImVec2 at = frame_.min + ImVec2{offset, offset};
        if (line < shape_.width) {
            list.AddRectFilled({at.x, frame_.min.y}, {at.x + px(1), frame_.max.y}, lines);
        }
        if (line < shape_.height) {
            list.AddRectFilled({frame_.min.x, at.y}, {frame_.max.x, at.y + px(1)}, lines);
        }
    }
}

void draw_tile(const Box& box, ImU32 face, ImU32 ink, std::string_view number) {
    const float side = box.width();
    fill_box(box, face, side * corner_share);
    // On a tiny tile the number needs nearly all the room.
    const float height = std::max(side * 0.54F, std::min(px(13), side * 0.85F));
    draw_large_text(box.shrunk(side * 0.1F), std::min(height, tallest_number), ink, number);
}

void outline_tile(const Box& box, ImU32 ink, float thickness) {
    outline_box(box.shrunk(-thickness / 2), ink, box.width() * corner_share + thickness / 2,
                thickness);
}

void draw_pointer(ImVec2 centre, float radius, games::Direction direction) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(centre, radius + px(2), colour.backdrop, 40);
    list.AddCircleFilled(centre, radius, colour.accent, 40);
    const ImVec2 ahead = unit_step(direction) * (radius * 0.55F);
    const ImVec2 aside{-ahead.y, ahead.x};
    const std::array head{centre + aside * 0.8F + ahead * 0.1F, centre + ahead * 0.9F,
                          centre - aside * 0.8F + ahead * 0.1F};
    list.AddPolyline(head.data(), head.size(), colour.on_accent, 0, radius * 0.2F);
    const std::array shaft{centre - ahead, head[1]};
    list.AddPolyline(shaft.data(), shaft.size(), colour.on_accent, 0, radius * 0.2F);
}

float eased(double elapsed, double duration) {
    const double left = 1 - std::clamp(elapsed / duration, 0.0, 1.0);
    return static_cast<float>(1 - left * left);
}

} // namespace tessera::ui
