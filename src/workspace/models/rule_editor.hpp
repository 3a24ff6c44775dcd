#pragma once

#include "support/random.hpp"
#include "workspace/workspace.hpp"

#include <random>

namespace tessera {

/// Changes the workspace's rule, by its text or a part at a time.
class RuleEditor {
public:
    /// Those of Neighbourhood, then those of RangeShape on squares and hexagons, with triangles and
    /// blocks before the last two.
    static constexpr auto neighbourhoods = std::to_array<std::string_view>({"Square of 8",
                                                                            "Hexagon of 6",
                                                                            "Cross of 4",
                                                                            "Wide square",
                                                                            "Wide diamond",
                                                                            "Wide circle",
                                                                            "Smaller circle",
                                                                            "Plus",
                                                                            "Saltire",
                                                                            "Star",
                                                                            "Hash",
                                                                            "Checkerboard",
                                                                            "Aligned checkerboard",
                                                                            "Wide hexagon",
                                                                            "Asterisk",
                                                                            "Tripod",
                                                                            "Gaussian",
                                                                            "Triangles",
                                                                            "Blocks of 2x2",
                                                                            "Custom",
                                                                            "Weighted"});
    static constexpr int first_wide = 3;
    /// From here on they can only be typed.
    static constexpr int first_typed = neighbourhoods.size() - 2;
    static constexpr int on_triangles = first_typed - 2;
    static constexpr int in_blocks = first_typed - 1;
    /// Those of RangeShape from `triangular` on.
    static constexpr auto triangle_shapes =
        std::to_array<std::string_view>({"Wide", "All 12", "3 at the edges", "9 at the corners",
                                         "Inner 6", "Outer 6", "Biohazard of 9", "Radiation of 3"});

    explicit RuleEditor(Workspace& workspace) : workspace_{workspace} {}

    /// The rule's text as it is being edited, and what was wrong with it.
    std::string typed;
    std::string error;

    /// Takes up the workspace's rule. True if that has changed, here or elsewhere.
    bool update();
    /// All changes until the next call are undone in one step.
    void begin_gesture();
    [[nodiscard]] bool typed_differs() const { return typed != spelling_; }
    /// What people call the rule, if they have a name for it.
    [[nodiscard]] std::string_view name() const;
    /// The text may name a rule file, so the importer reads it.
    void apply_typed();

    /// The marks stay, if the new rule can have them.
    void change(const Rule& rule);
    /// The user's own grid goes on under the new rule, but one showcase gives way to the next.
    void try_out(const Rule& rule);
    void try_installed(const std::string& name);
    void try_random();
    /// Runs the rule on a fresh grid that suits it.
    void show_off(const Rule& rule);

    /// A place among `neighbourhoods`. These are only for rules that have no table.
    [[nodiscard]] static int neighbourhood_of(const Rule& rule);
    void set_neighbourhood(int index);
    void set_triangle_shape(int index);
    /// These scale the rule that the gesture began with, so that rounding errors do not pile up.
    void set_range(int range);
    void set_states(int states);
    [[nodiscard]] bool can_have_marks() const;
    /// Throws InputError if the rule cannot have them.
    void set_marking(Marking marking);

private:
    [[nodiscard]] const Rule& present() const { return workspace_.status().rule; }

    Workspace& workspace_;
    Random random_{std::random_device{}()};
    Gesture gesture_ = lone_gesture;
    Rule before_gesture_;
    /// Of the grid that show_off last started.
    std::optional<Description> showcase_;
    std::optional<Rule> shown_;
    std::string spelling_;
};

} // namespace tessera
