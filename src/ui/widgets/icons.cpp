#include "ui/widgets/icons.hpp"

#include <cmath>
#include <map>
#include <numbers>
#include <sstream>
#include <vector>

namespace tessera::ui {
namespace {

/// Icons are drawn on a 24x24 square. Each figure is a letter and its numbers:
/// L an open line, P a closed one, F a filled convex polygon (clockwise), all through x y pairs;
/// B a rounded box (left top right bottom); D a dot (x y radius); A an arc (x y radius, from and
/// to in degrees clockwise from the right).
const std::map<Icon, const char*> icon_drawings{
    {Icon::play, "F 7 4 21 12 7 20"},
    {Icon::pause, "F 6 4 10 4 10 20 6 20  F 14 4 18 4 18 20 14 20"},
    {Icon::step, "F 5 5 16 12 5 19  L 19 5 19 19"},
    {Icon::step_back, "F 19 5 19 19 8 12  L 5 5 5 19"},
    {Icon::leap, "F 2 6 11 12 2 18  F 10 6 19 12 10 18  L 21 5 21 19"},
    {Icon::restart, "A 12 12 8 -150 160  L 4 3 4 9 10 9"},
    {Icon::undo, "L 9 4 4 9 9 14  L 4 9 15 9  A 15 14.5 5.5 -90 90  L 15 20 10 20"},
    {Icon::redo, "L 15 4 20 9 15 14  L 20 9 9 9  A 9 14.5 5.5 90 270  L 9 20 14 20"},
    {Icon::brush, "P 4 20 5 15 16.5 3.5 20.5 7.5 9 19  L 14 6 18 10"},
    {Icon::eraser, "P 3 15 14 4 21 11 12 20 8 20  L 8 10 15 17  L 12 20 21 20"},
    {Icon::line, "L 5 19 19 5  D 5 19 2.5  D 19 5 2.5"},
    {Icon::rectangle, "B 3 5 21 19"},
    {Icon::select, "L 4 8 4 4 8 4  L 16 4 20 4 20 8  L 20 16 20 20 16 20  L 8 20 4 20 4 16  "
                   "L 10.5 4 13.5 4  L 10.5 20 13.5 20  L 4 10.5 4 13.5  L 20 10.5 20 13.5"},
    {Icon::hand, "L 12 3 12 21  L 3 12 21 12  L 9 6 12 3 15 6  L 9 18 12 21 15 18  "
                 "L 6 9 3 12 6 15  L 18 9 21 12 18 15"},
    {Icon::stamp, "A 12 6.5 3.5 0 360  L 12 10 12 13  B 4 13 20 18  L 5 21.5 19 21.5"},
    {Icon::drop, "A 12 14.5 6.5 -35 215  L 6.7 10.8 12 3 17.3 10.8"},
    {Icon::more, "D 5 12 1.9  D 12 12 1.9  D 19 12 1.9"},
    {Icon::fit,
     "L 3 8 3 3 8 3  L 16 3 21 3 21 8  L 21 16 21 21 16 21  L 8 21 3 21 3 16  D 12 12 3.5"},
    {Icon::plus, "L 5 12 19 12  L 12 5 12 19"},
    {Icon::minus, "L 5 12 19 12"},
    {Icon::close, "L 6 6 18 18  L 18 6 6 18"},
    {Icon::check, "L 4 13 9.5 18 20 6"},
    {Icon::left, "L 15 5 8 12 15 19"},
    {Icon::right, "L 9 5 16 12 9 19"},
    {Icon::up, "L 5 15 12 8 19 15"},
    {Icon::down, "L 5 9 12 16 19 9"},
    {Icon::folder, "P 3 5 9 5 11.5 8 21 8 21 19 3 19"},
    {Icon::file, "P 6 3 14 3 19 8 19 21 6 21  L 14 3 14 8 19 8"},
    {Icon::save, "L 12 3 12 15  L 7 10 12 15 17 10  L 4 15 4 20 20 20 20 15"},
    {Icon::picture, "B 3 4 21 20  L 4 18 10 12 14 16 16.5 13.5 20 17  D 16 9 1.8"},
    {Icon::copy, "B 9 9 21 21  L 5 15 3 15 3 3 15 3 15 5"},
    {Icon::paste, "L 8 5 5 5 5 21 19 21 19 5 16 5  B 8 3 16 8"},
    {Icon::cut, "A 6 18 3 0 360  A 18 18 3 0 360  L 8 15.5 18 3  L 16 15.5 6 3"},
    {Icon::trash, "L 3 6 21 6  L 9 6 9 3 15 3 15 6  L 5.5 6 6.5 21 17.5 21 18.5 6  "
                  "L 10 10 10 17  L 14 10 14 17"},
    {Icon::dice, "B 3 3 21 21  D 8 8 1.6  D 16 8 1.6  D 12 12 1.6  D 8 16 1.6  D 16 16 1.6"},
    {Icon::rotate, "A 12 12 8 20 330  L 20 3 20 9 14 9"},
    {Icon::flip_horizontal, "L 12 3 12 21  P 8 7 8 17 2.5 17  F 15.5 5 22.5 18 15.5 18"},
    {Icon::flip_vertical, "L 3 12 21 12  P 7 8 17 8 17 2.5  F 5 15.5 18 15.5 18 22.5"},
    {Icon::bulb, "A 12 9 6.5 125 415  L 8.3 14.3 9.5 18 14.5 18 15.7 14.3  L 10 21.5 14 21.5"},
    {Icon::search, "A 10.5 10.5 6.5 0 360  L 15.5 15.5 21 21"},
    {Icon::help, "A 12 12 10 0 360  A 12 9.5 3 180 450  L 12 12.5 12 14.5  D 12 17.5 1.3"},
    {Icon::information, "A 12 12 10 0 360  L 12 11 12 17.5  D 12 7.3 1.4"},
    {Icon::home, "L 2.5 12 12 3.5 21.5 12  L 5.5 10 5.5 20.5 18.5 20.5 18.5 10"},
    {Icon::contrast, "A 12 12 9 0 360  F 12 3 16.5 4.2 19.8 7.5 21 12 19.8 16.5 16.5 19.8 12 21"},
    {Icon::trophy, "L 7 10 7 4 17 4 17 10  A 12 10 5 0 180  L 12 15 12 20  L 8 20 16 20  "
                   "L 7 6 3 6 3.5 9.5 7 11.5  L 17 6 21 6 20.5 9.5 17 11.5"},
    {Icon::calendar, "B 3 5 21 21  L 3 10 21 10  L 8 2.5 8 6  L 16 2.5 16 6  D 12 15.5 2"},
    {Icon::panel, "B 3 4 21 20  L 14.5 4 14.5 20"},
    {Icon::full_screen, "L 14 4 20 4 20 10  L 10 20 4 20 4 14  L 20 4 14 10  L 4 20 10 14"},
};

struct Figure {
    char kind = 0;
    std::vector<float> numbers;
};

const std::vector<Figure>& figures_of(Icon icon) {
    static const auto parsed = [] {
        std::map<Icon, std::vector<Figure>> all{{Icon::none, {}}};
        for (const auto& [name, drawing] : icon_drawings) {
            std::istringstream words{drawing};
            for (std::string word; words >> word;) {
                if (word[0] >= 'A') {
                    all[name].push_back({word[0]});
                } else {
                    all[name].back().numbers.push_back(std::stof(word));
                }
            }
        }
        return all;
    }();
    return parsed.at(icon);
}

} // namespace

void draw_icon(ImDrawList& list, Icon icon, ImVec2 centre, float size, ImU32 colour) {
    constexpr float radians = std::numbers::pi_v<float> / 180;
    const float unit = size / 24;
    for (const auto& [kind, numbers] : figures_of(icon)) {
        const auto point = [&, &at = numbers](std::size_t index) {
            return centre + ImVec2{at[index] - 12, at[index + 1] - 12} * unit;
        };
        if (kind == 'D') {
            list.AddCircleFilled(point(0), numbers[2] * unit, colour, 12);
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
            list.PathFillConvex(colour);
        } else {
            const bool closed = kind == 'P' || kind == 'B';
            list.PathStroke(colour, closed ? ImDrawFlags_Closed : ImDrawFlags_None, 2 * unit);
        }
    }
}

} // namespace tessera::ui
