#include "render/notes/cell_notes.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace tessera {
namespace {

/// Each ink has this many, for a smooth edge.
constexpr int ink_strengths = 3;

/// Each is one line through points, whose x (0 to 8) and y (0 to e) are hexadecimal digits.
constexpr auto digit_lines = std::to_array<std::string_view>({
    "40 61 73 86 88 7b 6d 4e 2d 1b 08 06 13 21 40",
    "23 50 5e",
    "03 11 30 50 71 83 76 0e 8e",
    "02 20 50 72 74 56 36 56 88 8b 7d 5e 2e 0c",
    "6e 60 0a 8a",
    "70 10 06 35 55 76 88 8b 7d 5e 2e 0c",
    "71 50 30 12 06 0b 1d 3e 5e 7d 8b 89 77 56 36 09",
    "00 80 3e",
    "36 14 12 30 50 72 74 56 36 09 0c 2e 6e 8c 89 56",
    "1d 3e 5e 7c 88 83 71 50 30 11 03 05 17 38 58 85",
});

} // namespace

NoteWriter::NoteWriter(Picture& picture, Colour empty, Colour alive)
    : picture_{picture}, first_colour_{static_cast<int>(picture.colours.size())} {
    for (const auto& [ground, ink] : {std::pair{empty, alive},
                                      {alive, empty},
                                      {empty, birth_mark_colour},
                                      {alive, death_mark_colour}}) {
        for (int strength = 1; strength <= ink_strengths; ++strength) {
            picture.colours.push_back(mix(ground, ink, strength / double{ink_strengths}));
        }
    }
}

void NoteWriter::write(const CellNote& note, glm::dvec2 middle, double side) {
    if (note.count) {
        const std::string digits = std::to_string(std::abs(*note.count));
        const auto length = static_cast<double>(digits.size());
        const double height = side * std::min(0.42, 0.8 / length);
        const double advance = 0.85 * height;
        const Ink ink = note.alive ? Ink::count_on_alive : Ink::count_on_empty;
        glm::dvec2 place{middle.x - advance * (length - 1) / 2, middle.y};
        if (*note.count < 0) {
            stroke(place - glm::dvec2{advance, 0}, place - glm::dvec2{0.6 * advance, 0}, 0.6, ink);
        }
        for (const char digit : digits) {
            write_digit(digit - '0', place, height, ink);
            place.x += advance;
        }
    }
    if (!note.changes) {
        return;
    }
    const MarkPlace mark = mark_place(note.count.has_value());
    const glm::dvec2 centre = middle + mark.offset * side;
    const double radius = mark.radius * side;
    if (!note.alive) {
        stroke(centre, centre, radius, Ink::birth);
        return;
    }
    for (const glm::dvec2 arm : {glm::dvec2{radius, radius}, glm::dvec2{radius, -radius}}) {
        stroke(centre - 0.8 * arm, centre + 0.8 * arm, std::max(0.3 * radius, 0.5), Ink::death);
    }
}

void NoteWriter::write_digit(int digit, glm::dvec2 middle, double height, Ink ink) {
    const std::string_view line = digit_lines.at(static_cast<std::size_t>(digit));
    const auto point = [&](std::size_t at) {
        const auto value = [](char hex) { return hex <= '9' ? hex - '0' : hex - 'a' + 10; };
        return middle + glm::dvec2{value(line[at]) - 4, value(line[at + 1]) - 7} * (height / 14);
    };
    for (std::size_t at = 3; at < line.size(); at += 3) {
        stroke(point(at - 3), point(at), std::max(height / 12, 0.5), ink);
    }
}

void NoteWriter::stroke(glm::dvec2 from, glm::dvec2 to, double radius, Ink ink) {
    const glm::ivec2 low{glm::min(from, to) - radius - 1.0};
    const glm::ivec2 high{glm::max(from, to) + radius + 2.0};
    const Rect near = Rect::from_edges(low.x, low.y, high.x, high.y);
    const glm::dvec2 way = to - from;
    const int faintest = first_colour_ + ink_strengths * static_cast<int>(ink);
    for_each_point(near.intersected({0, 0, picture_.width, picture_.height}), [&](Point at) {
        const glm::dvec2 offset = glm::dvec2{at.x, at.y} + 0.5 - from;
        const double along =
            from == to ? 0 : std::clamp(glm::dot(offset, way) / glm::dot(way, way), 0.0, 1.0);
        const double cover = std::min(radius + 0.5 - glm::length(offset - along * way), 1.0);
        if (const auto strength = static_cast<int>(std::lround(cover * ink_strengths));
            strength > 0) {
            // Where strokes meet, the stronger wins. All other colours come before the inks.
            std::uint8_t& pixel =
                picture_.pixels[static_cast<std::size_t>(at.y * picture_.width + at.x)];
            pixel = std::max(pixel, static_cast<std::uint8_t>(faintest + strength - 1));
        }
    });
}

} // namespace tessera
