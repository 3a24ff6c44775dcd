#include "ui/widgets/glossary.hpp"

#include "support/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace tessera::ui {
namespace {

struct GlossaryEntry {
    std::string_view term;
    std::string_view meaning;
};

constexpr auto glossary = std::to_array<GlossaryEntry>({
    {"Still life", "a pattern that never changes"},
    {"Oscillator", "a pattern that repeats in the same place"},
    {"Spaceship", "a pattern that repeats a little further on, and so travels"},
    {"Glider", "the smallest spaceship: five cells that walk diagonally"},
    {"Blinker", "three cells in a row, which flip between lying and standing"},
    {"Gun", "a pattern that stays put and sends out spaceships"},
    {"Puffer", "a spaceship that leaves debris behind"},
    {"Rake", "a spaceship that sends out other spaceships"},
    {"Methuselah", "a small pattern that takes very long to settle"},
    {"Heat", "how many cells change in a generation, on average"},
    {"Volatility", "the share of a pattern's cells that do not stay alive all the time"},
    {"Mod", "the generations until a pattern repeats, if turned or mirrored copies count"},
    {"Period", "the generations that a pattern takes to repeat"},
    {"apgcode", "a short code that names a pattern in Catagolue, the online census"},
    {"Census", "a count of the objects that are left when a pattern has settled"},
    {"Soup", "a patch of random cells"},
    {"Seed", "the number that random choices are made from; the same seed gives the same ones"},
    {"Torus", "a grid whose opposite edges are joined"},
    {"States", "the kinds of cell; Life has two, dead and alive"},
    {"Engine", "the code that works out the next generation; all give the same cells"},
    {"Generation", "one step of time, in which all cells change at once"},
    {"Population", "how many cells are alive"},
});

/// As a whole word or its plural.
bool has_term(std::string_view lower_text, const std::string& term) {
    for (std::size_t at = lower_text.find(term); at != std::string_view::npos;
         at = lower_text.find(term, at + 1)) {
        std::string_view after = lower_text.substr(at + term.size());
        after.remove_prefix(after.starts_with('s') ? 1 : 0);
        if ((at == 0 || !is_letter(lower_text[at - 1])) &&
            (after.empty() || !is_letter(after.front()))) {
            return true;
        }
    }
    return false;
}

} // namespace

std::string explain_terms(std::string_view text) {
    constexpr int most_terms = 3;
    const std::string lower_text = to_lower(text);
    std::string lines;
    for (const auto& [term, meaning] : glossary) {
        if (std::ranges::count(lines, '\n') + 1 < most_terms &&
            has_term(lower_text, to_lower(term))) {
            lines += fmt::format("{}{}: {}.", lines.empty() ? "" : "\n", term, meaning);
        }
    }
    return lines;
}

} // namespace tessera::ui
