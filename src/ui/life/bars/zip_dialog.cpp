#include "ui/life/bars/zip_dialog.hpp"

#include "formats/file_names.hpp"
#include "formats/zip/archives.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

void draw_zip_dialog(Workspace& workspace) {
    std::vector<std::filesystem::path>& paths = workspace.importer().patterns_on_offer;
    bool open = !paths.empty();
    std::optional<std::filesystem::path> chosen;
    if (const Dialog dialog{"Choose a pattern", open, px(460)}; dialog && !paths.empty()) {
        const std::filesystem::path archive =
            split_at_zip(paths.front()).value_or(PathInZip{}).archive;
        note(fmt::format("{} holds {} {}.", archive.filename().string(), paths.size(),
                         formats::has_script_extension(paths.back()) ? "files to open or run"
                                                                     : "patterns"));
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
        const float row = ImGui::GetFrameHeightWithSpacing();
        ImGui::BeginChild("list", {0, std::min(row * static_cast<float>(paths.size()),
                                               ImGui::GetIO().DisplaySize.y / 2)});
        ImGuiListClipper rows;
        for (rows.Begin(static_cast<int>(paths.size())); rows.Step();) {
            for (int index = rows.DisplayStart; index < rows.DisplayEnd; ++index) {
                const std::filesystem::path& path = paths[static_cast<std::size_t>(index)];
                chosen =
                    list_row(path.string().substr(archive.string().size() + 1)) ? path : chosen;
            }
        }
        ImGui::EndChild();
        ImGui::PopStyleVar();
    }
    if (!open || chosen) {
        paths.clear();
    }
    if (chosen) {
        workspace.importer().open(*chosen);
    }
}

} // namespace tessera::ui
