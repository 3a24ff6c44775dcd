#include "workspace/building/lettering.hpp"

#include "support/error.hpp"
#include "support/scanner.hpp"

#include <array>
#include <cctype>

namespace tessera {
namespace {

/// Some characters, and their shapes side by side. A space ends each.
struct Letters {
    std::string_view characters;
    std::array<std::string_view, 5> rows;
};

// clang-format off
constexpr auto alphabet = std::to_array<Letters>({
    {"ABCDEFGHIJKLMNOPQR",
     {".#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...# #..# .##. ##. .##. ##. ",
      "#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.## ##.# #..# #.# #..# #.# ",
      "### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.# #.## #..# ##. #..# ##. ",
      "#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...# #..# #..# #.. #.#. #.# ",
      "#.# ##. .## ##. ### #.. .### #.# ### .#. #..# ### #...# #..# .##. #.. .#.# #.# "}},
    {"STUVWXYZ0123456789",
     {".## ### #..# #.# #...# #.# #.# ### ### .#. ##. ##. #.# ### .## ### ### ### ",
      "#.. .#. #..# #.# #...# #.# #.# ..# #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ",
      ".#. .#. #..# #.# #.#.# .#. .#. .#. #.# .#. .#. .#. ### ##. ### .#. ### ### ",
      "..# .#. #..# #.# ##.## #.# .#. #.. #.# .#. #.. ..# ..# ..# #.# .#. #.# ..# ",
      "##. .#. .##. .#. #...# #.# .#. ### ### ### ### ##. ..# ##. ### .#. ### ##. "}},
    {".,:!?-+=/()'#<>_",
     {". .. . # ##. ... ... ... ..# .# #. # .#.#. ..# #.. ... ",
      ". .. # # ..# ... .#. ### ..# #. .# # ##### .#. .#. ... ",
      ". .. . # .#. ### ### ... .#. #. .# . .#.#. #.. ..# ... ",
      ". .# # . ... ... .#. ### #.. #. .# . ##### .#. .#. ... ",
      "# #. . # .#. ... ... ... #.. .# #. . .#.#. ..# #.. ### "}},
});
// clang-format on

/// Gives its width, or 0 if the alphabet lacks it.
Coordinate put_letter(Cells& cells, char character, Coordinate left, State state) {
    for (const auto& [characters, rows] : alphabet) {
        std::size_t first = 0;
        for (const char some : characters) {
            const auto width = static_cast<Coordinate>(rows[0].find(' ', first) - first);
            if (some == character) {
                for_each_point({0, 0, width, std::ssize(rows)}, [&](Point at) {
                    const std::string_view row = rows.at(static_cast<std::size_t>(at.y));
                    if (row[first + static_cast<std::size_t>(at.x)] == '#') {
                        cells.set(at + Point{left, 0}, state);
                    }
                });
                return width;
            }
            first = rows[0].find(' ', first) + 1;
        }
    }
    return 0;
}

} // namespace

Cells lettering(std::string_view text, State state) {
    Cells cells;
    Coordinate left = 0;
    for (; !text.empty(); text.remove_prefix(1)) {
        const auto capital = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
        const Coordinate width = capital == ' ' ? 2 : put_letter(cells, capital, left, state);
        if (width == 0) {
            throw InputError{"there is no shape for the first character of {}; use A to Z, digits "
                             "and . , : ! ? - + = / ( ) ' # < > _",
                             quoted_excerpt(text)};
        }
        left += width + 1;
    }
    if (cells.empty()) {
        throw InputError{"type some letters or digits"};
    }
    return cells;
}

} // namespace tessera
