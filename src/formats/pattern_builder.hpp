#pragma once

#include "formats/cell_collector.hpp"
#include "formats/pattern_file.hpp"
#include "formats/rule_search.hpp"
#include "formats/text/lines.hpp"

namespace tessera::formats {

/// What a reader has found in a file so far. The views point into the file's text.
struct PatternBuilder {
    CellCollector cells;
    /// The rule as the file spells it.
    std::optional<std::string_view> rule;
    /// `rule` names a family that Tessera lacks, whatever it looks like.
    bool rule_is_foreign = false;
    NearbyRules nearby_rules;

    /// MCell makes a cell alive if the rule lacks its state.
    bool tolerates_high_states = false;
    /// What is waiting for a file that names no rule.
    Rule expected_rule;
    /// For a format that gives the grid apart from the rule.
    std::optional<Grid> grid;
    /// Where the cells' (0, 0) belongs, if the file says.
    std::optional<Point> position;
    /// A position that Golly ignores. It is used only where it cannot change the evolution.
    Point position_hint;
    /// The size in an RLE header, by which Golly centres a pattern on a bounded grid.
    std::optional<Point> declared_size;
    Generation generation = 0;
    Description description;
    std::vector<std::string> notices;

    /// Whether the rule so far lets cells have more than two states.
    [[nodiscard]] bool has_many_states() const;

    /// Ignores the space that follows a comment mark.
    void add_comment(std::string_view text);
    /// For formats whose comments carry `Name:` and `Author:`.
    void add_labelled_comment(std::string_view text);
    /// A `#` line of RLE or macrocell: `#N` name, `#O` author, or a comment.
    void add_tagged_comment(std::string_view line);
    /// Says a thing once, however often it is noticed.
    void notice(std::string_view text);
    void set_generation(std::string_view digits);
};

/// Takes two coordinates, apart by spaces or a comma. Throws TextError if they are out of range.
[[nodiscard]] std::optional<Point> take_point(Scanner& scanner);
/// The same, if that is all there is in `text`.
[[nodiscard]] std::optional<Point> as_point(std::string_view text);

/// Settles the rule, the grid and the position, and checks that the cells suit them.
[[nodiscard]] LoadedPattern finish(PatternBuilder& builder, const Overrides& overrides);

} // namespace tessera::formats
