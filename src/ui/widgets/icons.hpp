#pragma once

#include "ui/widgets/imgui_compat.hpp"

#include <string_view>

namespace tessera::ui {

/// A drawing on a 24x24 square. Each figure is a letter and its numbers:
/// L an open line, P a closed one, F a filled convex polygon (clockwise), all through x y pairs;
/// B a rounded box (left top right bottom); D a dot (x y radius); A an arc (x y radius, from and
/// to in degrees clockwise from the right).
struct Icon {
    std::string_view drawing;
};

namespace icons {

constexpr Icon none;
constexpr Icon play{"F 7 4 21 12 7 20"};
constexpr Icon pause{"F 6 4 10 4 10 20 6 20  F 14 4 18 4 18 20 14 20"};
constexpr Icon step{"F 5 5 16 12 5 19  L 19 5 19 19"};
constexpr Icon step_back{"F 19 5 19 19 8 12  L 5 5 5 19"};
constexpr Icon leap{"F 2 6 11 12 2 18  F 10 6 19 12 10 18  L 21 5 21 19"};
constexpr Icon restart{"A 12 12 8 -150 160  L 4 3 4 9 10 9"};
constexpr Icon undo{"L 9 4 4 9 9 14  L 4 9 15 9  A 15 14.5 5.5 -90 90  L 15 20 10 20"};
constexpr Icon redo{"L 15 4 20 9 15 14  L 20 9 9 9  A 9 14.5 5.5 90 270  L 9 20 14 20"};
constexpr Icon brush{"P 4 20 5 15 16.5 3.5 20.5 7.5 9 19  L 14 6 18 10"};
constexpr Icon eraser{"P 3 15 14 4 21 11 12 20 8 20  L 8 10 15 17  L 12 20 21 20"};
constexpr Icon line{"L 5 19 19 5  D 5 19 2.5  D 19 5 2.5"};
constexpr Icon rectangle{"B 3 5 21 19"};
constexpr Icon select{"L 4 8 4 4 8 4  L 16 4 20 4 20 8  L 20 16 20 20 16 20  L 8 20 4 20 4 16  "
                      "L 10.5 4 13.5 4  L 10.5 20 13.5 20  L 4 10.5 4 13.5  L 20 10.5 20 13.5"};
constexpr Icon hand{"L 12 3 12 21  L 3 12 21 12  L 9 6 12 3 15 6  L 9 18 12 21 15 18  "
                    "L 6 9 3 12 6 15  L 18 9 21 12 18 15"};
constexpr Icon stamp{"A 12 6.5 3.5 0 360  L 12 10 12 13  B 4 13 20 18  L 5 21.5 19 21.5"};
constexpr Icon drop{"A 12 14.5 6.5 -35 215  L 6.7 10.8 12 3 17.3 10.8"};
constexpr Icon more{"D 5 12 1.9  D 12 12 1.9  D 19 12 1.9"};
constexpr Icon fit{
    "L 3 8 3 3 8 3  L 16 3 21 3 21 8  L 21 16 21 21 16 21  L 8 21 3 21 3 16  D 12 12 3.5"};
constexpr Icon plus{"L 5 12 19 12  L 12 5 12 19"};
constexpr Icon minus{"L 5 12 19 12"};
constexpr Icon close{"L 6 6 18 18  L 18 6 6 18"};
constexpr Icon check{"L 4 13 9.5 18 20 6"};
constexpr Icon left{"L 15 5 8 12 15 19"};
constexpr Icon right{"L 9 5 16 12 9 19"};
constexpr Icon up{"L 5 15 12 8 19 15"};
constexpr Icon down{"L 5 9 12 16 19 9"};
constexpr Icon folder{"P 3 5 9 5 11.5 8 21 8 21 19 3 19"};
constexpr Icon file{"P 6 3 14 3 19 8 19 21 6 21  L 14 3 14 8 19 8"};
constexpr Icon save{"L 12 3 12 15  L 7 10 12 15 17 10  L 4 15 4 20 20 20 20 15"};
constexpr Icon picture{"B 3 4 21 20  L 4 18 10 12 14 16 16.5 13.5 20 17  D 16 9 1.8"};
constexpr Icon copy{"B 9 9 21 21  L 5 15 3 15 3 3 15 3 15 5"};
constexpr Icon cut{"A 6 18 3 0 360  A 18 18 3 0 360  L 8 15.5 18 3  L 16 15.5 6 3"};
constexpr Icon trash{"L 3 6 21 6  L 9 6 9 3 15 3 15 6  L 5.5 6 6.5 21 17.5 21 18.5 6  "
                     "L 10 10 10 17  L 14 10 14 17"};
constexpr Icon dice{"B 3 3 21 21  D 8 8 1.6  D 16 8 1.6  D 12 12 1.6  D 8 16 1.6  D 16 16 1.6"};
constexpr Icon rotate{"A 12 12 8 20 330  L 20 3 20 9 14 9"};
constexpr Icon flip_horizontal{"L 12 3 12 21  P 8 7 8 17 2.5 17  F 15.5 5 22.5 18 15.5 18"};
constexpr Icon flip_vertical{"L 3 12 21 12  P 7 8 17 8 17 2.5  F 5 15.5 18 15.5 18 22.5"};
constexpr Icon bulb{"A 12 9 6.5 125 415  L 8.3 14.3 9.5 18 14.5 18 15.7 14.3  L 10 21.5 14 21.5"};
constexpr Icon search{"A 10.5 10.5 6.5 0 360  L 15.5 15.5 21 21"};
constexpr Icon help{"A 12 12 10 0 360  A 12 9.5 3 180 450  L 12 12.5 12 14.5  D 12 17.5 1.3"};
constexpr Icon information{"A 12 12 10 0 360  L 12 11 12 17.5  D 12 7.3 1.4"};
constexpr Icon home{"L 2.5 12 12 3.5 21.5 12  L 5.5 10 5.5 20.5 18.5 20.5 18.5 10"};
constexpr Icon contrast{
    "A 12 12 9 0 360  F 12 3 16.5 4.2 19.8 7.5 21 12 19.8 16.5 16.5 19.8 12 21"};
constexpr Icon trophy{"L 7 10 7 4 17 4 17 10  A 12 10 5 0 180  L 12 15 12 20  L 8 20 16 20  "
                      "L 7 6 3 6 3.5 9.5 7 11.5  L 17 6 21 6 20.5 9.5 17 11.5"};
constexpr Icon calendar{"B 3 5 21 21  L 3 10 21 10  L 8 2.5 8 6  L 16 2.5 16 6  D 12 15.5 2"};
constexpr Icon panel{"B 3 4 21 20  L 14.5 4 14.5 20"};
constexpr Icon full_screen{"L 14 4 20 4 20 10  L 10 20 4 20 4 14  L 20 4 14 10  L 4 20 10 14"};

} // namespace icons

/// Draws an icon in a square of `size` pixels around `centre`.
void draw_icon(Icon icon, ImVec2 centre, float size, ImU32 ink);

} // namespace tessera::ui
