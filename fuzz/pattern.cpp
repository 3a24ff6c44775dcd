#include "formats/pattern_file.hpp"
#include "fuzz.hpp"

using namespace tessera;

void fuzz(std::string_view input) {
    const auto loaded = unless_refused([&] { return read_pattern(input, "input"); });
    if (!loaded) {
        return;
    }
    const Pattern& pattern = loaded->pattern;
    const Rect bounds = pattern.cells.bounds();
    require_fit(bounds, pattern.grid);
    require_states(pattern.cells, pattern.rule);

    // A few bytes can describe millions of cells, and writing those would slow the search.
    if (bounds.area() > 100'000) {
        return;
    }
    for (const Format format :
         {Format::rle, Format::plaintext, Format::life_106, Format::macrocell}) {
        if (const auto text = unless_refused([&] { return write_pattern(pattern, format); })) {
            const Pattern again = read_pattern(*text, "output").pattern;
            require(again.cells == pattern.cells && again.rule == pattern.rule &&
                        again.grid == pattern.grid && again.generation == pattern.generation,
                    "what is written reads back as the same world");
        }
    }
}
