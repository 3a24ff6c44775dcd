#include "ui/widgets/widget_map.hpp"

#include "platform/environment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>
#include <utility>

namespace tessera::ui {
namespace {

struct WidgetMap {
    std::optional<std::string> path = platform::environment_variable("TESSERA_WIDGET_MAP");
    std::string lines;
    std::string published;
} widget_map;

std::string on_one_line(std::string_view text) {
    std::string line{text};
    std::ranges::replace_if(
        line, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
    return line;
}

void list_widget(std::string_view name, std::string_view value, const Box& box, const Box& clip) {
    if (widget_map_wanted()) {
        widget_map.lines +=
            fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", on_one_line(name), on_one_line(value),
                        box.min.x, box.min.y, box.max.x, box.max.y, clip.min.y, clip.max.y);
    }
}

} // namespace

bool widget_map_wanted() {
    return widget_map.path.has_value();
}

void expose(std::string_view name, const Box& box, std::string_view value) {
    const ImDrawList* list = ImGui::GetWindowDrawList();
    list_widget(name, value, box, {list->GetClipRectMin(), list->GetClipRectMax()});
}

void expose_value(std::string_view name, std::string_view value) {
    list_widget(name, value, {}, {});
}

void publish_widget_map() {
    const std::string lines = std::exchange(widget_map.lines, {});
    if (lines == widget_map.published) {
        return;
    }
    widget_map.published = lines;
    // Readers need a whole file, but write_file's wait for the disk would slow every frame.
    const std::string draft = std::string{*widget_map.path} + ".new";
    std::ofstream{draft} << lines;
    std::error_code ignored;
    std::filesystem::rename(draft, *widget_map.path, ignored);
}

} // namespace tessera::ui
