#include "ui/games/twenty48_board.hpp"

#include "ui/shell/frame.hpp"
#include "ui/widgets/theme.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace tessera::ui {
namespace {

// Each palette starts with the empty cell, and its last `palette_cycle` colours go round for ever.
constexpr std::array standard_palette{0x262C3AU, 0xEFE6DAU, 0xF0DBB0U, 0xF7B26AU, 0xF58F52U,
                                      0xF4705AU, 0xD93A3FU, 0xF5D76EU, 0xB5DB68U, 0x62CF8BU,
                                      0x4FC6D8U, 0xFFC21AU, 0x3D6BE0U, 0x7B52DBU, 0xB23FC0U,
                                      0xC9307AU, 0x12796BU, 0x47556EU};
/// The spreadsheet's own up to 4096, and then more from the same box of colours.
constexpr std::array cascade_palette{0xFFCC99U, 0xFFCC00U, 0xFF9900U, 0xFF6600U, 0xFF99CCU,
                                     0x993300U, 0x993366U, 0xFFFF99U, 0xCCFFFFU, 0xC0C0C0U,
                                     0xCCFFFFU, 0x0000FFU, 0x000080U, 0x800080U, 0x008080U,
                                     0x008000U, 0x800000U, 0x666699U, 0x99CC00U};
constexpr std::size_t palette_cycle = 6;

ImU32 rank_colour(games::twenty48::Rules rules, std::size_t rank) {
    using Palette = std::span<const unsigned>;
    const Palette palette = rules == games::twenty48::Rules::standard ? Palette{standard_palette}
                                                                      : Palette{cascade_palette};
    while (rank >= palette.size()) {
        rank -= palette_cycle;
    }
    return rgb(palette[rank]);
}

/// Dark or white, whichever stands out more.
ImU32 legible_on(ImU32 face) {
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(face);
    const float luminance = 0.2126F * std::pow(parts.x, 2.2F) + 0.7152F * std::pow(parts.y, 2.2F) +
                            0.0722F * std::pow(parts.z, 2.2F);
    return rgb(luminance > 0.2F ? 0x211A14 : 0xFFFFFF);
}

void draw_ranked_tile(const Box& box, games::twenty48::Rules rules, games::Tile rank) {
    constexpr games::Tile last_in_digits = 23;
    const ImU32 face = rank_colour(rules, rank);
    if (rules == games::twenty48::Rules::cascade) {
        // Its colours are close to that of the sheet, so a shadow sets the tile off.
        const float depth = std::max(1.0F, box.width() * 0.025F);
        draw_tile(Box::at(box.min + ImVec2{0, depth}, box.size()).shrunk(-depth / 2),
                  faded(rgb(0x5A3210), 0.6F), 0, "");
    }
    draw_tile(box, face, legible_on(face),
              rank <= last_in_digits ? std::to_string(games::twenty48::face_value(rank))
                                     : fmt::format("2^{}", rank));
}

/// Cascade's empty cells are one ruled sheet, as in its spreadsheet.
void draw_empty_cells(const BoardLayout& layout, games::twenty48::Rules rules) {
    if (rules == games::twenty48::Rules::cascade) {
        layout.draw_sheet(rank_colour(rules, 0), faded(rgb(0x5A3210), 0.18F));
    } else if (theme().look == Look::light) {
        // The small tiles are pale, so the tray cannot be.
        layout.draw_tray(rgb(0x8F9AB0), rgb(0x7A869E));
    } else {
        layout.draw_tray(colour.control);
    }
}

} // namespace

void draw_twenty48_position(const BoardLayout& layout, const games::Board& board,
                            games::twenty48::Rules rules) {
    draw_empty_cells(layout, rules);
    for (games::Cell cell = 0; cell < board.area(); ++cell) {
        if (board[cell] != 0) {
            draw_ranked_tile(layout.tile(cell), rules, board[cell]);
        }
    }
}

void draw_slide_pointer(const Box& frame, games::Direction direction) {
    const float radius = std::max(px(12), frame.width() / 22);
    // On a small board it stands half outside, so that it hides no number.
    const ImVec2 reach = frame.shrunk(frame.width() > px(250) ? radius : 0).size() * 0.5F;
    const ImVec2 way = unit_step(direction);
    draw_pointer(frame.centre() + ImVec2{way.x * reach.x, way.y * reach.y}, radius, direction);
}

void Twenty48Board::animate(const Change& change, double duration) {
    change_ = change;
    duration_ = duration;
    arrival_ = ImGui::GetTime();
    travels_.clear();
    if (change.move) {
        travels_ = games::twenty48::travels(change.before.board, *change.move, change.before.rules);
        arrival_ += duration;
    }
}

void Twenty48Board::draw(const BoardLayout& layout, const games::twenty48::Game& game) const {
    draw_empty_cells(layout, game.rules);
    const double since_arrival = ImGui::GetTime() - arrival_;
    const double pop_duration = 1.3 * duration_;
    const bool moving = since_arrival < pop_duration;
    if (moving) {
        redraw_after(0);
    }
    if (since_arrival < 0) {
        draw_sliding(layout, eased(since_arrival + duration_, duration_));
        return;
    }
    const float popped = moving && !change_.undone ? eased(since_arrival, pop_duration) : 1;
    for (games::Cell cell = 0; cell < game.board.area(); ++cell) {
        // A new tile grows from nothing, and a merged one swells for a moment.
        const auto sources = std::ranges::count(travels_, cell, &games::twenty48::Travel::to);
        const float swell = sources > 1 ? 0.14F * std::sin(popped * std::numbers::pi_v<float>) : 0;
        const float size = sources == 0 ? popped : 1 + swell;
        if (game.board[cell] != 0) {
            const Box tile = layout.tile(cell);
            draw_ranked_tile(Box::around(tile.centre(), tile.size() * size), game.rules,
                             game.board[cell]);
        }
    }
}

void Twenty48Board::draw_sliding(const BoardLayout& layout, float share) const {
    share = change_.undone ? 1 - share : share;
    for (const auto [from, to] : travels_) {
        const ImVec2 place = layout.place_of(from) * (1 - share) + layout.place_of(to) * share;
        draw_ranked_tile(layout.tile_at(place), change_.before.rules, change_.before.board[from]);
    }
}

} // namespace tessera::ui
