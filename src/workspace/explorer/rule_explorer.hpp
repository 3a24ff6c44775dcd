#pragma once

#include "analysis/profile/outcome.hpp"
#include "analysis/profile/used_transitions.hpp"
#include "support/random.hpp"
#include "workspace/explorer/nearby_rules.hpp"
#include "workspace/workspace.hpp"

#include <cstdint>
#include <random>

namespace tessera {

/// Walks from rule to rule, and says which worlds a RuleSheet is to show on the way. The document
/// pauses while it is open, and changes only by `use_rule`.
class RuleExplorer {
public:
    enum class View { counts, shapes, surprises, favourites };
    enum class Start { soup, pattern };
    static constexpr std::size_t page_size = 18;

    explicit RuleExplorer(Workspace& workspace, std::uint64_t seed = std::random_device{}())
        : workspace_{workspace}, random_{seed} {}

    /// At the document's rule. Throws InputError if that cannot be explored.
    void open();
    void close();
    [[nodiscard]] bool is_open() const { return open_; }
    /// Takes in the work of the background, and closes if the document has been changed.
    void update();
    [[nodiscard]] bool busy() const {
        return copying_.active() || judging_.active() || searching_.active();
    }

    /// The rule that the walk has reached.
    [[nodiscard]] const Rule& rule() const { return here_.rule; }
    void move_to(Rule rule);
    [[nodiscard]] bool can_go_back() const { return !trail_.empty(); }
    /// To the rule and the page from which the last move was made.
    void go_back();
    /// Gives the rule to the document, or an empty one a soup too, and closes.
    void use_rule();

    [[nodiscard]] View view() const { return here_.view; }
    /// For `surprises`, this looks for new ones.
    void show(View view);
    /// There is always one, which may be empty.
    [[nodiscard]] const std::vector<RulePage>& pages() const { return pages_; }
    [[nodiscard]] std::size_t page() const { return here_.page; }
    void turn_to(std::size_t page);
    [[nodiscard]] const std::vector<RuleOffer>& offers() const { return pages_[page()].offers; }
    /// A sentence on what the page shows, or on why it is empty.
    [[nodiscard]] std::string caption() const;
    /// While it looks for surprises.
    [[nodiscard]] std::optional<double> progress() const { return searching_.progress(); }

    /// The present rule, and then those on offer.
    [[nodiscard]] std::vector<Rule> rules() const;
    /// For one of those. Empty until it is known.
    [[nodiscard]] std::optional<Outcome> outcome(std::size_t world) const;
    /// What they all start from.
    [[nodiscard]] Cells start_cells() const;
    /// Goes up whenever the rules or those cells change.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    [[nodiscard]] Start start() const { return start_; }
    void start_from(Start start);
    void next_soup();
    /// The pattern is the selection, or else the document, or the middle of the view of a large
    /// one.
    [[nodiscard]] bool has_pattern() const { return pattern_ && !pattern_->cells.empty(); }
    [[nodiscard]] bool keeps_pattern() const { return keeps_pattern_; }
    /// Offers only rules in which the pattern still works, and returns to its own if need be.
    void keep_pattern(bool keep);

    [[nodiscard]] bool is_favourite(const Rule& rule) const;
    void toggle_favourite();

private:
    struct Position {
        Rule rule;
        View view = View::counts;
        std::size_t page = 0;
    };
    struct CopiedPattern {
        Cells cells;
        Rule rule;
        UsedTransitions used;
    };

    void copy_pattern();
    void read_favourites();
    [[nodiscard]] bool allows(const Rule& rule) const;
    [[nodiscard]] std::vector<RulePage> pages_of_view() const;
    /// Makes the pages again, and starts to find their outcomes.
    void refresh();

    Workspace& workspace_;
    Random random_;
    bool open_ = false;
    bool was_running_ = false;
    /// The document as it was copied.
    std::shared_future<Subject> subject_;
    std::uint64_t copying_command_ = 0;

    Position here_;
    std::vector<Position> trail_;
    Start start_ = Start::soup;
    Soup soup_{.density = 0.45, .seed = 1};
    std::optional<CopiedPattern> pattern_;
    bool keeps_pattern_ = false;
    std::vector<Rule> surprises_;
    std::vector<Rule> favourites_;

    std::vector<RulePage> pages_{RulePage{}};
    std::vector<Outcome> outcomes_;
    std::uint64_t revision_ = 0;

    Job<CopiedPattern> copying_;
    Job<std::vector<Outcome>> judging_;
    Job<std::vector<Rule>> searching_;
};

/// Empty if people have no name for it.
[[nodiscard]] std::string_view common_name_of(const Rule& rule);

} // namespace tessera
