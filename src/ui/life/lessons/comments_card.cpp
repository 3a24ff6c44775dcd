#include "ui/life/lessons/comments_card.hpp"

#include "ui/widgets/panes.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace tessera::ui {
namespace {

/// A pattern's whole history can be in its comments, and laying it out would slow every frame.
std::string start_of(std::string_view words, std::size_t most_bytes) {
    if (words.size() <= most_bytes) {
        return std::string{words};
    }
    const std::size_t end = words.find_last_of(" \n", most_bytes);
    return std::string{words.substr(0, std::min(end, most_bytes))} + " …";
}

} // namespace

CommentsCard::CommentsCard(LifeContext life) : life_{life} {
    life.actions[Command::comments] = [&lessons = life.workspace.lessons()] {
        lessons.toggle_card();
    };
    life.actions[Command::save_view] = [life] {
        life.workspace.lessons().keep_view();
        life.requests.push_back(Command::save);
    };
}

void CommentsCard::draw(Box& area) {
    Workspace& workspace = life_.workspace;
    const std::string_view all = workspace.lessons().card_text();
    if (all.empty()) {
        return;
    }
    const DocumentId id = workspace.document().id;
    const bool expanded = expanded_ == id;
    const std::string words = start_of(all, expanded ? 200'000 : 4000);

    const ImVec2 padding{px(14), px(10)};
    const float button_side = ImGui::GetFrameHeight() + px(2);
    const float controls = 2 * button_side + px(8);
    const float width = area.width() - controls - 2 * padding.x - ImGui::GetStyle().ScrollbarSize;
    const float needed = ImGui::CalcTextSize(words.c_str(), nullptr, false, width).y;
    const float few_lines = 3 * ImGui::GetTextLineHeight();
    const float room =
        expanded ? std::max(few_lines, std::floor(0.45F * area.height())) : few_lines;
    Box strip = area.cut_top(std::max(std::min(needed, room) + 2 * padding.y, button_side + px(4)));
    {
        const Pane pane{"comment buttons", strip.cut_right(controls), {.padding = {px(2), px(3)}}};
        if (needed <= few_lines) {
            ImGui::Dummy({button_side, 1});
        } else if (icon_button(expanded ? icons::up : icons::down,
                               expanded ? "Read less" : "Read more")) {
            expanded_ = expanded ? 0 : id;
        }
        ImGui::SameLine(0, 0);
        if (icon_button(icons::close, "Hide the comments",
                        {.shortcut = keys_of(Command::comments)})) {
            workspace.lessons().toggle_card();
        }
    }
    const Pane pane{"comments", strip, {.padding = padding}};
    // Each document's text scrolls by itself, and is cut off between two lines.
    ImGui::BeginChild(fmt::format("text {}", id).c_str());
    text(words);
    ImGui::EndChild();
}

} // namespace tessera::ui
