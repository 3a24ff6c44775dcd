#pragma once

#include "automaton/engine.hpp"
#include "automaton/soup.hpp"
#include "world/clipping.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace tessera {

/// How pasted cells meet those that are already there.
enum class PasteMode {
    add,     ///< Live cells are added.
    replace, ///< The whole box is replaced, dead cells too.
    toggle,  ///< Live cells are added where it is empty, and kill where it is not.
    erase,   ///< Live cells kill.
};

/// What can be done to cells that have been picked up.
namespace rework {
/// One generation on, as if they were alone.
struct Advance {
    /// How many of the rule's phases the cells are already ahead of the world. Floating counts
    /// them.
    Generation lead = 0;
};
/// Back along their orbit.
struct Rewind {
    Generation count = 1;
    /// As for Advance.
    Generation lead = 0;
};
struct Discard {};
} // namespace rework

/// A point is an offset to move by.
using Rework = std::variant<Point, Turn, rework::Advance, rework::Rewind, rework::Discard>;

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
    /// It is the same piece of work as before, with another beginning.
    bool continues = false;
};

struct Paste {
    Cells cells;
    PasteMode mode = PasteMode::add;
    /// What PasteMode::replace replaces.
    Rect box;
};

/// Picks cells up, reworks them and puts them down. As a recipe it is small, however many they are.
struct Move {
    /// With `lifts`, only its box is given, and the cells are taken out of the world there.
    Clipping source;
    bool lifts = true;
    PasteMode mode = PasteMode::add;
    std::vector<Rework> reworks;
};

/// Changes a region, or all the rest.
struct Alter {
    enum class Kind { invert, clear_outside, advance_outside };

    Kind kind = Kind::invert;
    Rect region;
    /// How many of the rule's phases the rest is already ahead of the world. World counts them.
    Generation lead = 0;
};

/// Gives the pattern another name, author or comments.
struct Describe {
    Description description;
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

using Action =
    std::variant<action::Start, action::Fill, action::Paste, action::SetRule, action::SetGrid,
                 action::Steps, action::Move, action::Alter, action::Describe>;

void apply_action(Engine& engine, const Action& action);

/// Throws InputError unless the engine can take these cells, and makes room for them.
void prepare_to_paste(Engine& engine, const Cells& cells, PasteMode mode);
/// `box` is what PasteMode::replace replaces.
void paste_cells(Engine& engine, const Cells& cells, PasteMode mode, const Rect& box);

/// Roughly how much memory an action holds.
[[nodiscard]] std::size_t bytes_of(const Action& action);

} // namespace tessera
