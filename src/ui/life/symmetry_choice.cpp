#include "ui/life/symmetry_choice.hpp"

#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

void symmetry_choice(Symmetry& chosen, std::span<const Symmetry> offered) {
    std::vector<std::string_view> names;
    for (const Symmetry& symmetry : offered) {
        names.push_back(names.empty() ? "None" : symmetry.name);
    }
    auto index = static_cast<int>(std::ranges::find(offered, chosen) - offered.begin());
    if (choice("Symmetry", names, index)) {
        chosen = offered[static_cast<std::size_t>(index)];
    }
    if (index > 0) {
        note(chosen.description);
    }
}

} // namespace tessera::ui
