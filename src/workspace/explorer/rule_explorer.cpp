#include "workspace/explorer/rule_explorer.hpp"

#include "analysis/census/cell_list.hpp"
#include "automaton/marking.hpp"
#include "automaton/phases.hpp"
#include "render/rule_sheet.hpp"
#include "rules/rule_names.hpp"
#include "rules/rule_text.hpp"
#include "workspace/explorer/surprises.hpp"
#include "workspace/models/rule_editor.hpp"

#include <algorithm>
#include <sstream>

namespace tessera {
namespace {

/// As much as a world of the sheet holds, in the middle of it.
Pattern pattern_for_sheet(World& world, const Rect& selection, Point middle_of_view) {
    Engine& engine = world.engine();
    const Rect area = RuleSheet::grid.area();
    Rect box = selection.empty() ? engine.statistics().bounds : selection;
    if (box.width > area.width || box.height > area.height) {
        const Point middle{std::clamp(middle_of_view.x, box.x, box.right()),
                           std::clamp(middle_of_view.y, box.y, box.bottom())};
        box = box.intersected(area.translated(middle));
    }
    const Point shift = Rect::centred(box.width, box.height).origin() - box.origin();
    return {engine.read(box).translated(shift), engine.rule(), {}, engine.generation()};
}

/// Without marks, and at the first of the rule's phases, where the sheet starts.
Pattern plain_at_first_phase(Pattern pattern, const Rule& plain) {
    if (pattern.rule.marking != Marking::none) {
        pattern.cells = converted(pattern.cells, pattern.rule.marking, Marking::none);
    }
    if (Phases{plain}.index_at(pattern.generation) != 0) {
        SparsePlane plane{plain};
        plane.load(pattern.cells, pattern.generation);
        plane.step(1);
        pattern.cells = cells_of(plane.cells()).cropped(RuleSheet::grid.area());
    }
    return {std::move(pattern.cells), plain};
}

std::vector<RulePage> in_pages(const std::vector<Rule>& rules) {
    std::vector<RulePage> pages;
    for (const Rule& rule : rules) {
        if (pages.empty() || pages.back().offers.size() == RuleExplorer::page_size) {
            pages.push_back({fmt::format("Page {}", pages.size() + 1)});
        }
        pages.back().offers.push_back({rule, with_letters(rule)});
    }
    return pages;
}

} // namespace

std::string_view common_name_of(const Rule& rule) {
    const NamedRule* named = name_of_rule(to_window_string(rule));
    return named != nullptr ? named->name : "";
}

void RuleExplorer::open() {
    const std::optional<Rule> plain = explorable(workspace_.status().rule);
    if (!plain) {
        throw InputError{"the explorer takes rules of the nearest neighbours, such as Life-like, "
                         "hexagonal, isotropic and Generations ones; choose one on the Rule page"};
    }
    if (open_) {
        return;
    }
    // An earlier walk is still the way back.
    if (revision_ > 0 && rule() != *plain) {
        trail_.push_back(here_);
    }
    open_ = true;
    was_running_ = workspace_.status().running;
    workspace_.set_running(false);
    here_ = {*plain};
    start_ = Start::soup;
    keeps_pattern_ = false;
    copy_pattern();
    read_favourites();
    refresh();
}

void RuleExplorer::close() {
    if (std::exchange(open_, false) && was_running_) {
        workspace_.set_running(true);
    }
    copying_.cancel();
    judging_.cancel();
    searching_.cancel();
}

void RuleExplorer::copy_pattern() {
    Simulation& simulation = workspace_.simulation();
    subject_ = simulation.ask(
        [](World& world) { return Subject{world.serial(), world.timeline().edition().edit}; });
    const std::shared_future<Pattern> copy =
        simulation.ask([selection = workspace_.editor().selection(),
                        middle = workspace_.camera().pose().centre.cell](World& world) {
            return pattern_for_sheet(world, selection, middle);
        });
    copying_command_ = simulation.commands_posted();
    pattern_.reset();
    copying_.start(copy, [plain = rule()](const Pattern& marked, const ProgressListener&) {
        const Pattern pattern = plain_at_first_phase(marked, plain);
        return CopiedPattern{pattern.cells, plain, UsedTransitions{pattern}};
    });
}

void RuleExplorer::update() {
    const Status& status = workspace_.status();
    if (open_ && status.commands_done >= copying_command_ && status.subject() != subject_.get()) {
        was_running_ = false;
        close();
    }
    Notices& notices = workspace_.notices();
    if (std::optional<CopiedPattern> pattern = copying_.take(notices)) {
        pattern_ = std::move(pattern);
    }
    if (std::optional<std::vector<Outcome>> outcomes = judging_.take(notices)) {
        outcomes_ = *std::move(outcomes);
    }
    if (std::optional<std::vector<Rule>> found = searching_.take(notices)) {
        surprises_ = *std::move(found);
        refresh();
    }
}

void RuleExplorer::move_to(Rule rule) {
    if (rule != here_.rule) {
        trail_.push_back(here_);
    }
    searching_.cancel();
    const bool by_shape = view() == View::shapes;
    here_ = {std::move(rule), by_shape ? View::shapes : View::counts, by_shape ? page() : 0};
    refresh();
}

void RuleExplorer::go_back() {
    if (!can_go_back()) {
        return;
    }
    searching_.cancel();
    here_ = trail_.back();
    trail_.pop_back();
    keeps_pattern_ = keeps_pattern_ && allows(rule());
    refresh();
}

void RuleExplorer::use_rule() {
    close();
    if (RuleEditor editor{workspace_}; workspace_.status().population == 0) {
        editor.show_off(rule());
    } else if (explorable(workspace_.status().rule) != rule()) {
        editor.change(rule());
    }
}

void RuleExplorer::show(View view) {
    here_ = {rule(), view};
    searching_.cancel();
    if (view == View::surprises) {
        surprises_.clear();
        start_ = Start::soup;
        searching_.start([soup = Pattern{start_cells(), rule(), RuleSheet::grid},
                          kept = keeps_pattern_ ? std::optional{pattern_->used} : std::nullopt,
                          random = Random{random_.next()}](const ProgressListener& listener) {
            return find_lively_rules(soup, page_size, kept, random, listener);
        });
    }
    refresh();
}

void RuleExplorer::turn_to(std::size_t page) {
    if (page < pages_.size() && page != here_.page) {
        here_.page = page;
        refresh();
    }
}

std::string RuleExplorer::caption() const {
    if (searching_.active()) {
        return "Looking for lively rules…";
    }
    if (offers().empty() && view() == View::surprises) {
        return "No lively rule turned up. Try again, or from another rule.";
    }
    if (offers().empty() && view() == View::favourites && favourites_.empty()) {
        return "No favourites yet. The star keeps a rule here.";
    }
    if (offers().empty()) {
        return keeps_pattern_ ? "Your pattern works in none of these rules."
                              : "With four neighbours, only their count matters.";
    }
    switch (view()) {
    case View::surprises:
        return "These rules keep this soup going. Click one to go there.";
    case View::favourites:
        return "The rules that you have kept. Click one to go there.";
    default:
        return "Each world has one change to the rule. Click one to go there.";
    }
}

std::vector<Rule> RuleExplorer::rules() const {
    std::vector<Rule> all{rule()};
    std::ranges::transform(offers(), std::back_inserter(all), &RuleOffer::rule);
    return all;
}

std::optional<Outcome> RuleExplorer::outcome(std::size_t world) const {
    return world < outcomes_.size() ? std::optional{outcomes_[world]} : std::nullopt;
}

Cells RuleExplorer::start_cells() const {
    // It leaves room to see what grows and what flies off.
    constexpr Rect patch = Rect::centred(48, 48);
    return start_ == Start::pattern ? pattern_->cells : soup_cells(soup_, patch);
}

void RuleExplorer::start_from(Start start) {
    start_ = has_pattern() ? start : Start::soup;
    refresh();
}

void RuleExplorer::next_soup() {
    ++soup_.seed;
    start_from(Start::soup);
}

void RuleExplorer::keep_pattern(bool keep) {
    keeps_pattern_ = keep && has_pattern();
    allows(rule()) ? refresh() : move_to(pattern_->rule);
}

bool RuleExplorer::is_favourite(const Rule& rule) const {
    return std::ranges::count(favourites_, rule) > 0;
}

void RuleExplorer::read_favourites() {
    favourites_.clear();
    std::istringstream saved{workspace_.settings().favourite_rules};
    for (std::string text; std::getline(saved, text, ';');) {
        workspace_.notices().attempt([&] {
            if (const std::optional<Rule> plain = explorable(parse_rule(text).rule)) {
                favourites_.push_back(*plain);
            }
        });
    }
}

void RuleExplorer::toggle_favourite() {
    if (std::erase(favourites_, rule()) == 0) {
        favourites_.push_back(rule());
    }
    std::string& saved = workspace_.settings().favourite_rules;
    saved.clear();
    for (const Rule& favourite : favourites_) {
        saved += to_string(favourite) + ';';
    }
    if (view() == View::favourites) {
        refresh();
    }
}

bool RuleExplorer::allows(const Rule& rule) const {
    return !keeps_pattern_ || pattern_->used.kept_by(rule);
}

std::vector<RulePage> RuleExplorer::pages_of_view() const {
    if (view() == View::counts) {
        return {nearby_by_count(rule())};
    }
    if (view() == View::shapes) {
        return nearby_by_shape(rule());
    }
    return in_pages(view() == View::surprises ? surprises_ : favourites_);
}

void RuleExplorer::refresh() {
    pages_ = pages_of_view();
    pages_.resize(std::max<std::size_t>(pages_.size(), 1));
    for (RulePage& some : pages_) {
        std::erase_if(some.offers, [&](const RuleOffer& offer) { return !allows(offer.rule); });
    }
    here_.page = std::min(here_.page, pages_.size() - 1);
    ++revision_;
    outcomes_.clear();
    judging_.start([all = rules(), cells = start_cells()](const ProgressListener& listener) {
        std::vector<Outcome> outcomes;
        for (auto some = all.begin(); some != all.end() && listener(0); ++some) {
            outcomes.push_back(
                outcome_of({cells.below_state(some->states), *some, RuleSheet::grid}));
        }
        return outcomes;
    });
}

} // namespace tessera
