#pragma once

// What a lesson writes in the cells: counts of neighbours, and marks on what changes next.

#include "automaton/geometry.hpp"
#include "render/picture.hpp"

#include <glm/vec2.hpp>

#include <optional>

namespace tessera {

// The marks differ in shape as well as colour, so that every eye and every theme tells them apart.
constexpr Colour birth_mark_colour = Colour::hex(0x2FC46A);
constexpr Colour death_mark_colour = Colour::hex(0xE5383B);

/// Where a dot or a cross lies, in cells from the middle of its own.
struct MarkPlace {
    glm::dvec2 offset{};
    double radius = 0;
};

/// Beside a count, a mark is small and in the corner.
[[nodiscard]] inline MarkPlace mark_place(bool beside_count) {
    return beside_count ? MarkPlace{{0.31, -0.3}, 0.1} : MarkPlace{{}, 0.24};
}

struct CellNote {
    Point cell;
    bool alive = false;
    std::optional<int> count;
    /// It will die, or be born.
    bool changes = false;
};

/// Writes notes on a picture, to which it adds the colours that it needs.
class NoteWriter {
public:
    static constexpr int colours_needed = 12;
    /// Smaller cells, in pixels, have no room for notes.
    static constexpr int smallest_cell = 10;

    NoteWriter(Picture& picture, Colour empty, Colour alive);

    /// The cell's `middle` and `side` are in pixels.
    void write(const CellNote& note, glm::dvec2 middle, double side);

private:
    enum class Ink { count_on_empty, count_on_alive, birth, death };

    void write_digit(int digit, glm::dvec2 middle, double height, Ink ink);
    void stroke(glm::dvec2 from, glm::dvec2 to, double radius, Ink ink);

    Picture& picture_;
    int first_colour_;
};

} // namespace tessera
