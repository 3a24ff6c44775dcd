#pragma once

#include "workspace/workspace.hpp"

#include <set>

namespace tessera {

/// The text of the document's rule table, as it is being edited. It is read in the background.
class TableEditor {
public:
    struct Fault {
        /// From 1, or 0 if it is in none.
        int line = 0;
        std::string cause;
    };

    explicit TableEditor(Workspace& workspace) : workspace_{workspace} {}

    /// Empty under a rule that has no table, until one is begun.
    std::string text;

    /// Call in each frame. The text follows the rule, unless it has changes that are not applied.
    void update();
    [[nodiscard]] bool busy() const { return reading_.active() || comparing_.active(); }
    /// Whether the text is not that of the rule that runs.
    [[nodiscard]] bool changed() const { return text != running_text(); }
    /// What is wrong with the text, as of its last reading.
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
    /// A table of this name is installed or built in, and the document runs another.
    [[nodiscard]] bool differs_from_installed() const { return differs_; }

    /// Begins a small table to write over.
    void begin_new();
    /// Makes the text the rule, as one step of undo, unless it has a fault.
    void apply() { applying_ = true; }
    void revert() { text = running_text(); }
    /// Puts the text among the user's rules, for other documents and the command line.
    void install();

private:
    [[nodiscard]] const std::string& running_text() const;
    void follow_rule();
    void read_text();

    Workspace& workspace_;
    Rule followed_;
    /// The text that was last sent to be read, and what came of that.
    std::string read_;
    Job<Rule> reading_;
    std::optional<Rule> rule_;
    std::optional<Fault> fault_;
    bool applying_ = false;

    Job<bool> comparing_;
    bool differs_ = false;
    /// Those that have been on show. Each is told of an installed table only at first.
    std::set<DocumentId> met_;
    bool telling_ = false;
};

} // namespace tessera
