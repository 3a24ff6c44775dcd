#include "ui/shell/command_palette.hpp"

#include "library/library.hpp"
#include "support/scanner.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"

#include <algorithm>
#include <utility>

namespace tessera::ui {
namespace {

std::vector<NamedAction> actions_matching(const std::string& query,
                                          std::vector<NamedAction> matches) {
    std::erase_if(matches,
                  [&](const NamedAction& some) { return !matches_search(some.name, query); });
    std::ranges::stable_partition(matches, [&](const NamedAction& some) {
        return to_lower(some.name).starts_with(to_lower(query));
    });
    return matches;
}

} // namespace

void CommandPalette::open(std::vector<NamedAction> actions) {
    *this = {};
    actions_ = std::move(actions);
    open_ = focus_field_ = true;
}

std::optional<NamedAction> CommandPalette::draw() {
    const Dialog dialog{"Find a command", open_, px(480)};
    if (!dialog) {
        return std::exchange(chosen_, std::nullopt);
    }
    start_typing(focus_field_, open_);
    const TextEdit edit =
        text_field("Command", query_, "Type a part of its name", fill, FocusKind::text_with_list);
    note_typing(edit);
    const std::vector<NamedAction> matches = actions_matching(query_, actions_);
    const int step = input().key ? static_cast<int>(input().key->arrow().y) : 0;
    marked_ = edit.changed ? 0 : marked_ + step;
    marked_ = std::max(std::min(marked_, static_cast<int>(matches.size()) - 1), 0);
    draw_matches(matches, step != 0 || edit.changed);
    if (edit.entered && !matches.empty()) {
        choose(matches[static_cast<std::size_t>(marked_)]);
    }
    focus_field_ |= edit.entered;
    return std::nullopt;
}

void CommandPalette::draw_matches(const std::vector<NamedAction>& matches, bool moved) {
    ImGui::BeginChild("matches",
                      {0, std::clamp(ImGui::GetIO().DisplaySize.y - px(180), px(90), px(330))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (int index = 0; const NamedAction& action : matches) {
        ImGui::PushID(index);
        const bool marked = index++ == marked_;
        if (menu_row(action.name, action.remark, marked)) {
            choose(action);
        }
        ImGui::PopID();
        if (marked && moved) {
            ImGui::SetScrollHereY();
        }
    }
    ImGui::PopStyleVar();
    if (matches.empty()) {
        note("No command has all of those words in its name.");
    }
    ImGui::EndChild();
}

void CommandPalette::choose(const NamedAction& action) {
    chosen_ = action;
    open_ = false;
}

} // namespace tessera::ui
