#include "workspace/guide/legend.hpp"

#include "automaton/state_styles.hpp"

namespace tessera {

std::vector<LegendEntry> legend_of(const Rule& rule, const CellStyle& style, bool marks,
                                   bool counts) {
    using enum LegendEntry::Shape;
    // The Rule page has the others.
    constexpr int most_states = 6;
    const StateColours colours{rule, *style.palette};
    const Palette& palette = colours.palette;
    std::vector<LegendEntry> legend;
    if (!colours.own.empty()) {
        for (int state = 1; state < std::min(rule.states, most_states + 1); ++state) {
            legend.push_back({tile, colours.of_state(state),
                              std::string{state_name(rule, static_cast<State>(state))}});
        }
    } else if (style.ages && palette.newborn != palette.old) {
        legend = {{tile, palette.newborn, "alive, just born"}, {tile, palette.old, "alive, older"}};
    } else {
        legend = {{tile, palette.newborn, "alive"}};
    }
    if (colours.own.empty() && rule.states > 2) {
        legend.push_back({tile, palette.dying_first, "dying"});
    } else if (colours.own.empty() && style.trails) {
        legend.push_back({trail, palette.trail, "empty, died lately"});
    }
    if (marks) {
        legend.push_back({birth_mark, palette.background, "will be born"});
        legend.push_back({death_mark, colours.of_state(1), "will die"});
    }
    if (counts) {
        legend.push_back({count, palette.newborn, "live neighbours"});
    }
    return legend;
}

} // namespace tessera
