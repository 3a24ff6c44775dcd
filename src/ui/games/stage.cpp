#include "ui/games/stage.hpp"

#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <cmath>

namespace tessera::ui {
namespace {

/// Breaks words at their line break, or else at the last space that fits.
std::pair<std::string_view, std::string_view> two_lines(std::string_view words, float width) {
    std::size_t end = words.find('\n');
    while (text_size(words.substr(0, end)).x > width &&
           words.rfind(' ', end - 1) != std::string_view::npos) {
        end = words.rfind(' ', end - 1);
    }
    return {words.substr(0, end), end < words.size() ? words.substr(end + 1) : ""};
}

void centred_line(std::string_view words, Font role, ImU32 ink) {
    if (!words.empty()) {
        const FontScope font{role};
        ImGui::SetCursorPosX(
            std::max(px(14), std::floor((ImGui::GetWindowWidth() - text_size(words).x) / 2)));
        text(words, ink);
    }
}

void draw_offer(const Banner::Offer& offer, float width, bool first) {
    const bool accepted =
        button(offer.label, {.shortcut = offer.shortcut, .width = width, .primary = first});
    if (first) {
        prefer_focus();
    }
    if (accepted) {
        offer.accept();
    }
}

} // namespace

Stage Stage::in(Box area, games::BoardShape shape) {
    area = area.shrunk(px(14));
    const float score_height = std::floor(std::clamp(area.height() * 0.09F, px(52), px(100)));
    const float spacing = std::floor(score_height / 5);
    const float banner_height = px(36);
    Box room = area;
    room.cut_top(score_height + spacing);
    room.cut_bottom(banner_height + spacing);
    const BoardLayout board{room, shape};

    const Box& frame = board.frame();
    const float score_width = std::max(frame.width(), std::min(px(480), area.width()));
    return {Box::around({frame.centre().x, frame.min.y - spacing - score_height / 2},
                        {score_width, score_height}),
            board, Box::at({area.min.x, frame.max.y + spacing}, {area.width(), banner_height})};
}

void draw_scoreboard(Box box, const std::vector<Tally>& tallies, ImU32 background) {
    const float height = box.height();
    const float spacing = std::floor(height / 5);
    const float pitch = (box.width() + spacing) / static_cast<float>(tallies.size());
    for (const auto& [name, value, caption, suffix] : tallies) {
        const Box plate =
            Box::at({std::round(box.min.x), box.min.y}, {std::round(pitch - spacing), height});
        box.min.x += pitch;
        fill_box(plate, background, height * 0.17F);
        Box inside = plate.shrunk(height * 0.09F);
        draw_large_text(inside.cut_top(height * 0.3F), std::max(px(14), height * 0.21F),
                        colour.muted, caption.empty() ? name : caption);
        draw_large_text(inside, height * 0.5F, colour.text, value + suffix);
        expose(name, plate, value);
    }
}

void draw_banner(const Box& box, const Banner& banner) {
    const float bar_width = px(160);
    const float spacing = px(10);
    const auto width_of = [](const Banner::Offer& offer) {
        return text_size(offer.label).x + px(28);
    };
    float beside = banner.progress ? spacing + bar_width : 0;
    for (const Banner::Offer& offer : banner.offers) {
        beside += spacing + width_of(offer);
    }
    {
        const float room = box.width() - beside;
        const FontScope font{two_lines(banner.words, room).second.empty() ? Font::body
                                                                          : Font::small};
        const auto [first, second] = two_lines(banner.words, room);
        const float width = std::max(text_size(first).x, text_size(second).x);
        ImGui::SetCursorScreenPos(
            {std::floor(std::max(box.min.x, box.centre().x - (width + beside) / 2)), box.min.y});
        ImGui::Dummy({width, px(29)});
        const float rise = second.empty() ? 0 : ImGui::GetFontSize() * 0.6F;
        for (const auto& [line, down] : {std::pair{first, -rise}, std::pair{second, rise}}) {
            draw_text(last_item().centre() + ImVec2{0, down} - text_size(line) * 0.5F, banner.ink,
                      line);
        }
    }
    expose("banner", last_item(), banner.words);
    if (banner.progress) {
        ImGui::SameLine(0, spacing);
        ImGui::Dummy({bar_width, ImGui::GetFrameHeight()});
        draw_gauge(Box::around(last_item().centre(), {bar_width, px(6)}),
                   static_cast<float>(*banner.progress), colour.accent);
    }
    for (bool first = !banner.progress; const Banner::Offer& offer : banner.offers) {
        ImGui::SameLine(0, spacing);
        draw_offer(offer, width_of(offer), std::exchange(first, false));
    }
}

void draw_ending(const BoardLayout& board, const Ending& ending, double seconds) {
    constexpr double fade_seconds = 0.5;
    if (seconds < fade_seconds) {
        redraw_after(0);
    }
    const Box& frame = board.frame();
    if (!ending.shows_board) {
        fill_box(frame, faded(colour.backdrop, 0.65F * eased(seconds, fade_seconds)));
    }
    const ImVec2 foot{frame.centre().x, frame.max.y + px(50)};
    const Card card{"ending",
                    ending.shows_board ? foot : frame.centre(),
                    {0.5F, ending.shows_board ? 1 : 0.5F},
                    px(340)};
    centred_line(ending.headline, Font::title, colour.text);
    expose("banner", last_item(), ending.headline);
    if (!ending.shows_board) {
        ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(54)});
        draw_large_text(last_item(), px(54), colour.text, ending.result);
        expose("result", last_item(), ending.result);
        centred_line(ending.detail, Font::small, colour.muted);
    }
    centred_line(ending.new_best, Font::bold, colour.accent);
    expose_value("new best", ending.new_best);
    ImGui::Spacing();
    const float width = share_of_line(static_cast<int>(ending.offers.size()));
    for (bool first = true; const Banner::Offer& offer : ending.offers) {
        draw_offer(offer, width, std::exchange(first, false));
        ImGui::SameLine();
    }
}

void draw_gauge(Box box, float fraction, ImU32 ink) {
    fill_box(box, colour.control_hovered, box.height() / 2);
    box.cut_right(box.width() * (1 - fraction));
    fill_box(box, ink, box.height() / 2);
}

} // namespace tessera::ui
