#pragma once

#include "automaton/engine.hpp"
#include "automaton/soup.hpp"

#include <optional>
#include <variant>

namespace tessera {

/// How pasted cells meet those that are already there.
enum class PasteMode {
    add,     ///< Live cells are added.
    replace, ///< The whole box is replaced, dead cells too.
    toggle,  ///< Live cells are added where it is empty, and kill where it is not.
    erase,   ///< Live cells kill.
};

/// Everything that can happen to a world. Each gives the same result whenever it is applied to the
/// same world, so history is a list of these and a few checkpoints.
namespace action {

/// Replaces a region with a soup. A density of 0 clears it.
struct Fill {
    Soup soup;
    Rect region;
};

/// Replaces the whole world. A soup stays a recipe, so that even the largest costs no memory.
struct Start {
    Pattern pattern;
    std::optional<Fill> fill;
};

struct Paste {
    Cells cells;
    PasteMode mode = PasteMode::add;
    /// What PasteMode::replace replaces.
    Rect box;
    /// Cleared first, when the cells are being moved from there.
    Rect lifted;
};

struct SetRule {
    Rule rule;
};

/// Keeps the cells, moving them to the middle if they would not fit where they are.
struct SetGrid {
    Grid grid;
    /// Drop the cells that still do not fit, instead of refusing.
    bool crop = false;
};

struct Steps {
    Generation count = 0;
};

} // namespace action

using Action = std::variant<action::Start, action::Fill, action::Paste, action::SetRule,
                            action::SetGrid, action::Steps>;

void apply_action(Engine& engine, const Action& action);

/// Roughly how much memory an action holds.
[[nodiscard]] std::size_t bytes_of(const Action& action);

} // namespace tessera
