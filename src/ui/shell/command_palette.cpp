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

std::vector<Command> commands_matching(const std::string& query, CommandScope tab) {
    std::vector<Command> matches = named_commands(tab);
    std::erase_if(matches, [&](Command some) { return !matches_search(name_of(some), query); });
    std::ranges::stable_partition(matches, [&](Command some) {
        return to_lower(name_of(some)).starts_with(to_lower(query));
    });
    return matches;
}

} // namespace

void CommandPalette::open() {
    *this = {};
    open_ = focus_field_ = true;
}

std::optional<Command> CommandPalette::draw(CommandScope tab) {
    const Dialog dialog{"Find a command", open_, px(480)};
    if (!dialog) {
        return std::exchange(chosen_, std::nullopt);
    }
    start_typing(focus_field_, open_);
    const TextEdit edit =
        text_field("Command", query_, "Type a part of its name", fill, FocusKind::text_with_list);
    note_typing(edit);
    const std::vector<Command> matches = commands_matching(query_, tab);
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

void CommandPalette::draw_matches(const std::vector<Command>& matches, bool moved) {
    ImGui::BeginChild("matches",
                      {0, std::clamp(ImGui::GetIO().DisplaySize.y - px(180), px(90), px(330))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (int index = 0; const Command command : matches) {
        const bool marked = index++ == marked_;
        if (menu_row(name_of(command), keys_of(command), marked)) {
            choose(command);
        }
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

void CommandPalette::choose(Command command) {
    chosen_ = command;
    open_ = false;
}

} // namespace tessera::ui
