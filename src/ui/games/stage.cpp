#include "ui/games/stage.hpp"

#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tessera::ui {
namespace {

/// Breaks words at their line breaks, and at the last space that fits in this font.
std::vector<std::string_view> banner_lines(std::string_view words, Font role, float width) {
    const FontScope font{role};
    std::vector<std::string_view> lines;
    while (!words.empty()) {
        std::string_view line = words.substr(0, words.find('\n'));
        while (text_size(line).x > width && line.find(' ') != std::string_view::npos) {
            line = line.substr(0, line.rfind(' '));
        }
        lines.push_back(line);
        words.remove_prefix(std::min(line.size() + 1, words.size()));
    }
    return lines;
}

/// Centres the words in `box`, leaving `beside` free at their right.
void draw_banner_words(const Box& box, const Banner& banner, float beside, float least_height) {
    const float room = box.width() - beside;
    const Font role =
        banner_lines(banner.words, Font::body, room).size() > 1 ? Font::small : Font::body;
    const std::vector<std::string_view> lines = banner_lines(banner.words, role, room);
    const FontScope font{role};
    const float pitch = std::round(ImGui::GetFontSize() * 1.15F);
    ImVec2 size{0, pitch * static_cast<float>(lines.size())};
    for (const std::string_view line : lines) {
        size.x = std::max(size.x, text_size(line).x);
    }
    ImGui::SetCursorScreenPos({std::floor(box.centre().x - (size.x + beside) / 2), box.min.y});
    ImGui::Dummy({size.x, std::max(size.y, least_height)});
    expose("banner", last_item(), banner.words);
    Box left = Box::around(last_item().centre(), size);
    for (const std::string_view line : lines) {
        draw_text(left.cut_top(pitch).centre() - text_size(line) * 0.5F, banner.ink, line);
    }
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

bool panel_below() {
    return phone_window() && ImGui::GetIO().DisplaySize.x < ImGui::GetIO().DisplaySize.y;
}

Box cut_game_panel(Box& area) {
    // Below, it has what is left by a board as wide as the window.
    return panel_below()
               ? area.cut_bottom(std::max(area.height() - area.width() - px(150), px(160)))
               : area.cut_right(px(phone_window() ? 270 : 300));
}

Stage Stage::in(Box area, games::BoardShape shape) {
    area = area.shrunk(px(14));
    const float score_height = std::floor(std::clamp(area.height() * 0.09F, px(52), px(100)));
    const float spacing = std::floor(score_height / 5);
    const float banner_height = area.width() < px(600) ? px(34) + ImGui::GetFrameHeight() : px(36);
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
    for (const auto& [name, value, caption, suffix, tip] : tallies) {
        const Box plate =
            Box::at({std::round(box.min.x), box.min.y}, {std::round(pitch - spacing), height});
        box.min.x += pitch;
        fill_box(plate, background, height * 0.17F);
        Box inside = plate.shrunk(height * 0.09F);
        draw_large_text(inside.cut_top(height * 0.3F), std::max(px(14), height * 0.21F),
                        colour.muted, caption.empty() ? name : caption);
        draw_large_text(inside, height * 0.5F, colour.text, value + suffix);
        expose(name, plate, value);
        if (!tip.empty()) {
            ImGui::SetCursorScreenPos(plate.min);
            ImGui::Dummy(plate.size());
            tooltip(tip);
        }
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
    // Where the buttons would leave too little room, they go below the words.
    const bool stacked = banner_lines(banner.words, Font::small, box.width() - beside).size() > 2 &&
                         !banner.progress;
    draw_banner_words(box, banner, stacked ? 0 : beside, stacked ? 0 : ImGui::GetFrameHeight());
    if (banner.progress) {
        ImGui::SameLine(0, spacing);
        ImGui::Dummy({bar_width, ImGui::GetFrameHeight()});
        draw_gauge(Box::around(last_item().centre(), {bar_width, px(6)}),
                   static_cast<float>(*banner.progress), colour.accent);
    }
    for (bool first = !banner.progress; const Banner::Offer& offer : banner.offers) {
        if (stacked && first) {
            ImGui::SetCursorScreenPos(
                {box.centre().x - (beside - spacing) / 2, last_item().max.y + px(4)});
        } else {
            ImGui::SameLine(0, spacing);
        }
        draw_offer(offer, width_of(offer), first);
        if (!std::exchange(first, false)) {
            // In the light look a button has nearly the colour of the backdrop.
            outline_box(last_item(), colour.control_hovered, px(6));
        }
    }
}

bool draw_ending(const BoardLayout& board, const Ending& ending, double seconds) {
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
                    px(360)};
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
    centred_line(ending.comparison, Font::body, colour.text);
    expose_value("comparison", ending.comparison);
    ImGui::Spacing();
    constexpr std::size_t abreast = 3;
    for (std::size_t index = 0; index < ending.offers.size(); ++index) {
        if (index % abreast != 0) {
            ImGui::SameLine();
        }
        const std::size_t left = std::min(abreast - index % abreast, ending.offers.size() - index);
        draw_offer(ending.offers[index], share_of_line(static_cast<int>(left)), index == 0);
    }
    ImGui::SetCursorPos({ImGui::GetWindowWidth() - px(14) - px(24), px(6)});
    return icon_button(icons::close, "Show the board", {.shortcut = "Esc", .width = px(24)});
}

bool draw_pause(const BoardLayout& board) {
    ImGui::SetCursorScreenPos(board.frame().min);
    const bool clicked = hit_area("paused", board.frame().size());
    expose("paused", board.frame());
    board.draw_tray(colour.control);
    const float radius = std::min(px(56), board.frame().height() / 3);
    ImGui::GetWindowDrawList()->AddCircleFilled(board.frame().centre(), radius, colour.accent, 64);
    draw_icon(icons::play, board.frame().centre(), radius, colour.on_accent);
    return clicked;
}

void draw_gauge(Box box, float fraction, ImU32 ink) {
    fill_box(box, colour.control_hovered, box.height() / 2);
    box.cut_right(box.width() * (1 - fraction));
    fill_box(box, ink, box.height() / 2);
}

void stepped_slider(std::string_view name, std::string_view caption, int& value,
                    std::span<const int> values, std::string_view unit) {
    fact(caption, fmt::format("{}{}", value, unit));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(10));
    auto notch = static_cast<int>(std::ranges::lower_bound(values, value) - values.begin());
    if (notched_track(name, notch, 0, static_cast<int>(values.size()) - 1, fill)) {
        value = values[static_cast<std::size_t>(notch)];
    }
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(6));
}

} // namespace tessera::ui
