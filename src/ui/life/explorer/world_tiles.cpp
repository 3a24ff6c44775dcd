#include "ui/life/explorer/world_tiles.hpp"

#include "rules/rule_sentence.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/widget_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tessera::ui {
namespace {

gl::Area window_area_of(const Box& box) {
    return {{box.min.x, ImGui::GetIO().DisplaySize.y - box.max.y}, {box.width(), box.height()}};
}

/// The plates that lie on a picture are dark in both looks.
constexpr ImU32 badge_plate = faded(rgb(0x0D1017), 0.85F);
constexpr ImU32 badge_ink = rgb(0xF2F5FA);

void draw_name_badge(const Box& picture, std::string_view name) {
    const std::string shown = shortened_to(std::string{name}, picture.width() - px(22));
    const ImVec2 size = text_size(shown) + ImVec2{px(12), px(4)};
    const Box plate = Box::at({picture.min.x + px(5), picture.max.y - px(5) - size.y}, size);
    fill_box(plate, badge_plate, px(5));
    draw_text(plate.min + ImVec2{px(6), px(2)}, badge_ink, shown);
}

void draw_shape_badge(const Box& picture, const RuleOffer& offer) {
    const Lattice& lattice = lattice_of(offer.rule);
    const Block shown = neighbour_bits(lattice.neighbours) | centre_bit;
    const Block lit = offer.shape->blocks.front() | (offer.alive ? centre_bit : 0);
    const Box plate = Box::at(picture.min + ImVec2{px(5), px(5)}, {px(30), px(30)});
    fill_box(plate, badge_plate, px(5));
    for_each_point({-1, -1, 3, 3}, [&](Point cell) {
        if (const Block bit = block_bit(cell); (bit & shown) != 0) {
            const ImVec2 offset =
                lattice.to_plane(ImVec2{static_cast<float>(cell.x), static_cast<float>(cell.y)});
            fill_box(
                Box::around(plate.centre() + offset * px(8), {px(6), px(6)}),
                faded(bit == centre_bit ? rgb(0xFFC23D) : badge_ink, (bit & lit) != 0 ? 1 : 0.2F),
                lattice == square_lattice ? 0 : px(3));
        }
    });
}

struct TileLayout {
    int columns = 1;
    float side = 0;
};

/// The largest pictures that fit. If those would be too small to make out, the pane scrolls.
TileLayout tile_layout(int count, ImVec2 room, ImVec2 margin) {
    const auto side_in = [](float length, int tiles, float spare) {
        return 2 * std::floor((length / static_cast<float>(tiles) - spare) / 2);
    };
    TileLayout best;
    for (int columns = 1; columns <= count; ++columns) {
        const float side = std::min(side_in(room.x, columns, margin.x),
                                    side_in(room.y, (count + columns - 1) / columns, margin.y));
        best = side >= best.side ? TileLayout{columns, side} : best;
    }
    if (const float least = px(100); best.side < least) {
        const int columns = std::max(static_cast<int>(room.x / (least + margin.x)), 1);
        return {columns, side_in(room.x, columns, margin.x)};
    }
    return best;
}

float caption_height() {
    return 2 * ImGui::GetFontSize() + px(5);
}

} // namespace

std::string draw_outcome(ImVec2 corner, const std::optional<Outcome>& outcome) {
    if (!outcome) {
        return {};
    }
    const bool dark = theme().look == Look::dark;
    // In the order of Outcome::Kind.
    const auto [kind, ink] = std::array{std::pair{"Dies", colour.muted},
                                        std::pair{"Settles", rgb(dark ? 0x7FB2FF : 0x245FC2)},
                                        std::pair{"Lively", colour.accent},
                                        std::pair{"Explodes", rgb(dark ? 0xF5A65B : 0xA8500A)}}
                                 .at(static_cast<std::size_t>(outcome->kind));
    const float middle = corner.y + ImGui::GetFontSize() / 2;
    ImGui::GetWindowDrawList()->AddCircleFilled({corner.x + px(4), middle}, px(3), ink, 12);
    corner.x += px(12);
    draw_text(corner, ink, kind);
    const std::string_view ships = outcome->ships ? " + ships" : "";
    draw_text(corner + ImVec2{text_size(kind).x, 0}, colour.text, ships);
    return std::string{kind}.append(ships);
}

void WorldTiles::restart(const CellStyle& style) {
    revision_ = model_.revision();
    const std::vector<Rule> rules = model_.rules();
    sheet_.load(rules, model_.start_cells(), style);
    names_.resize(rules.size());
    std::ranges::transform(rules, names_.begin(), common_name_of);
}

void WorldTiles::draw_picture(std::size_t world, const Box& square, ImU32 behind, float faintness) {
    const ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(behind >> shift); };
    sheet_.draw(world,
                {window_area_of(square),
                 window_area_of({list.GetClipRectMin(), list.GetClipRectMax()}),
                 px(8),
                 {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT)},
                 faintness});
    if (theme().look == Look::dark) {
        outline_box(square, colour.control, px(8));
    }
}

std::optional<Rule> WorldTiles::draw_offers() {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const bool spacious = room.x > px(1100) && room.y > px(700);
    const FontScope font{spacious ? Font::body : Font::small};
    const std::vector<RuleOffer>& offers = model_.offers();
    const ImVec2 margin{px(spacious ? 14 : 10), caption_height() + px(spacious ? 20 : 8)};
    // A short page keeps the size of tile that a fuller one has.
    const auto [columns, side] =
        tile_layout(std::max(static_cast<int>(offers.size()), 12), room, margin);
    const ImVec2 pitch = ImVec2{side, side} + margin;
    const ImVec2 first = ImGui::GetCursorScreenPos() + ImVec2{px(6), px(3)};
    std::optional<Rule> clicked;
    for (int index = 0; const RuleOffer& offer : offers) {
        const int row = index / columns;
        const int column = index++ % columns;
        ImGui::SetCursorScreenPos(first + ImVec2{pitch.x * static_cast<float>(column),
                                                 pitch.y * static_cast<float>(row)});
        if (draw_offer(static_cast<std::size_t>(index), offer, side)) {
            clicked = offer.rule;
        }
    }
    return clicked;
}

bool WorldTiles::draw_offer(std::size_t world, const RuleOffer& offer, float side) {
    const bool clicked = hit_area(offer.words, {side, side + caption_height()}, FocusKind::row);
    Box tile = last_item();
    const Box picture = tile.cut_top(side);
    const bool hovered = ImGui::IsItemHovered();
    // Noise would draw the eye from the worlds that are worth it, so it fades as it spreads.
    const std::optional<Outcome> outcome = model_.outcome(world);
    const bool noisy = outcome && outcome->kind == Outcome::Kind::explodes && !hovered;
    draw_picture(world, picture, colour.backdrop,
                 noisy ? std::min(static_cast<float>(sheet_.generation()) / 200, 0.6F) : 0);
    if (hovered) {
        outline_box(picture.shrunk(-px(1)), colour.accent, px(9), px(2));
    }
    if (hovered || has_focus()) {
        tooltip(fmt::format("{}\n{}", with_letters(offer.rule), rule_sentence(offer.rule)));
    }
    if (const std::string_view name = names_.at(world); !name.empty()) {
        draw_name_badge(picture, name);
    }
    if (offer.shape != nullptr) {
        draw_shape_badge(picture, offer);
    }
    if (model_.is_favourite(offer.rule)) {
        const Box plate =
            Box::at({picture.max.x - px(27), picture.min.y + px(5)}, {px(22), px(22)});
        fill_box(plate, badge_plate, px(5));
        draw_icon(star_icon, plate.centre(), px(14), badge_ink);
    }
    const ImVec2 corner = tile.min + ImVec2{px(1), px(4)};
    draw_text(corner, hovered ? colour.accent : colour.text,
              shortened_to(offer.words, side + px(4)));
    expose(offer.words, last_item(),
           draw_outcome(corner + ImVec2{0, ImGui::GetFontSize() + px(1)}, outcome));
    return clicked;
}

} // namespace tessera::ui
