#include "ui/widgets/icons.hpp"

#include <cmath>
#include <map>
#include <numbers>
#include <sstream>
#include <vector>

namespace tessera::ui {
namespace {

struct Figure {
    char kind = 0;
    std::vector<float> numbers;
};

const std::vector<Figure>& figures_of(Icon icon) {
    static std::map<std::string_view, std::vector<Figure>> parsed;
    const auto [entry, fresh] = parsed.try_emplace(icon.drawing);
    std::vector<Figure>& figures = entry->second;
    std::istringstream words{std::string{fresh ? icon.drawing : ""}};
    for (std::string word; words >> word;) {
        if (word[0] >= 'A') {
            figures.push_back({word[0]});
        } else {
            figures.back().numbers.push_back(std::stof(word));
        }
    }
    return figures;
}

} // namespace

void draw_icon(Icon icon, ImVec2 centre, float size, ImU32 ink) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    constexpr float radians = std::numbers::pi_v<float> / 180;
    const float unit = size / 24;
    for (const auto& [kind, numbers] : figures_of(icon)) {
        const auto point = [&, &at = numbers](std::size_t index) {
            return centre + ImVec2{at[index] - 12, at[index + 1] - 12} * unit;
        };
        if (kind == 'D') {
            list.AddCircleFilled(point(0), numbers[2] * unit, ink, 12);
            continue;
        }
        if (kind == 'A') {
            list.PathArcTo(point(0), numbers[2] * unit, numbers[3] * radians, numbers[4] * radians,
                           24);
        } else if (kind == 'B') {
            list.PathRect(point(0), point(2), 2.5F * unit);
        } else {
            for (std::size_t index = 0; index < numbers.size(); index += 2) {
                list.PathLineTo(point(index));
            }
        }
        if (kind == 'F') {
            list.PathFillConvex(ink);
        } else {
            const bool closed = kind == 'P' || kind == 'B';
            list.PathStroke(ink, closed ? ImDrawFlags_Closed : ImDrawFlags_None, 2 * unit);
        }
    }
}

} // namespace tessera::ui
