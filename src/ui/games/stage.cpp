#include "ui/games/stage.hpp"

#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <cmath>

namespace tessera::ui {

Stage Stage::in(Box area, games::BoardShape shape) {
    area = area.shrunk(px(14));
    const float score_height = std::floor(std::clamp(area.height() * 0.09F, px(52), px(100)));
    const float spacing = std::floor(score_height / 5);
    const float banner_height = ImGui::GetFrameHeight();
    Box room = area;
    room.cut_top(score_height + spacing);
    room.cut_bottom(banner_height + spacing);
    const BoardLayout board{room, shape};

    const Box& frame = board.frame();
    const float score_width = std::max(frame.width(), std::min(px(400), area.width()));
    return {Box::around({frame.centre().x, frame.min.y - spacing - score_height / 2},
                        {score_width, score_height}),
            board, Box::at({area.min.x, frame.max.y + spacing}, {area.width(), banner_height})};
}

void draw_scoreboard(Box box, const std::vector<Tally>& tallies) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float height = box.height();
    const float spacing = std::floor(height / 5);
    const float pitch = (box.width() + spacing) / static_cast<float>(tallies.size());
    for (const auto& [name, value, caption] : tallies) {
        const Box plate =
            Box::at({std::round(box.min.x), box.min.y}, {std::round(pitch - spacing), height});
        box.min.x += pitch;
        list.AddRectFilled(plate.min, plate.max, colour::popup, height * 0.17F);
        Box inside = plate.shrunk(height * 0.09F);
        draw_large_text(list, inside.cut_top(height * 0.3F), std::max(px(14), height * 0.21F),
                        colour::muted, caption.empty() ? name : caption);
        draw_large_text(list, inside, height * 0.5F, colour::text, value);
        expose(name, plate, value);
    }
}

void draw_banner(const Box& box, const Banner& banner) {
    const float offer_width = px(116);
    const float bar_width = px(160);
    const float spacing = px(12);
    const FontScope font{banner.offers.empty() ? Font::body : Font::bold};
    const float width = text_size(banner.words).x + (banner.progress ? spacing + bar_width : 0) +
                        static_cast<float>(banner.offers.size()) * (spacing + offer_width);
    ImGui::SetCursorScreenPos(
        {std::floor(std::max(box.min.x, box.centre().x - width / 2)), box.min.y});
    label(banner.words, banner.ink);
    expose("banner", last_item(), banner.words);
    if (banner.progress) {
        ImGui::SameLine(0, spacing);
        ImGui::Dummy({bar_width, box.height()});
        draw_gauge(Box::around(last_item().centre(), {bar_width, px(6)}),
                   static_cast<float>(*banner.progress), colour::accent);
    }
    for (bool first = !banner.progress; const auto& [words, accept] : banner.offers) {
        ImGui::SameLine(0, spacing);
        if (button(words, {.width = offer_width, .primary = first})) {
            accept();
        }
        first = false;
    }
}

void draw_gauge(Box box, float fraction, ImU32 ink) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.min, box.max, colour::control_hovered, box.height() / 2);
    box.cut_right(box.width() * (1 - fraction));
    list.AddRectFilled(box.min, box.max, ink, box.height() / 2);
}

} // namespace tessera::ui
