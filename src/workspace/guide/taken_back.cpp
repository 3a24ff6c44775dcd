#include "workspace/guide/taken_back.hpp"

#include "rules/rule_text.hpp"
#include "support/counts.hpp"

namespace tessera {
namespace {

struct Whereabouts {
    Rule rule;
    Generation generation = 0;
    Edition edition;

    static Whereabouts of(World& world) {
        return {world.engine().rule(), world.engine().generation(), world.timeline().edition()};
    }
};

/// Calls `compare(before, after)` once the commands of `travel` are done.
void compare_around(Simulation& simulation, const std::function<void()>& travel, auto compare) {
    const auto before = simulation.ask(Whereabouts::of).share();
    travel();
    simulation.ask(Whereabouts::of,
                   [before, compare](const Whereabouts& after) { compare(before.get(), after); });
}

std::string short_name_of(const Rule& rule) {
    constexpr std::size_t longest = 40;
    const std::string name = to_string(rule);
    return name.size() > longest ? name.substr(0, longest) + "…" : name;
}

} // namespace

void mind_the_rule(Workspace& workspace, const std::function<void()>& travel) {
    const auto compare = [&workspace](const Whereabouts& before, const Whereabouts& after) {
        if (before.rule == after.rule) {
            return;
        }
        const std::string name = short_name_of(after.rule);
        const bool of_version = to_string(before.rule) == to_string(after.rule);
        const auto keep = [&workspace, rule = before.rule, id = workspace.document().id] {
            if (workspace.document().id != id) {
                workspace.show(id);
            }
            workspace.set_rule(rule);
        };
        workspace.notices().offer(
            of_version ? fmt::format("Reset has also gone back to the earlier version of {}.", name)
                       : fmt::format("Reset has also gone back to the rule {}.", name),
            of_version ? "Keep the newer version" : "Keep " + short_name_of(before.rule), keep);
    };
    compare_around(workspace.simulation(), travel, compare);
}

void mind_later_edits(Workspace& workspace, const std::function<void()>& travel) {
    const auto compare = [&workspace](const Whereabouts& before, const Whereabouts& after) {
        if (after.generation > before.generation && after.edition != before.edition) {
            workspace.notices().inform(fmt::format(
                "Edits that you made later were replayed on the way. To run on without them, go "
                "back to generation {} and step.",
                with_commas(before.generation)));
        }
    };
    compare_around(workspace.simulation(), travel, compare);
}

std::pair<Rule, Grid> before_classic(const Timeline& timeline) {
    const Timeline::Record record = timeline.to_record();
    std::pair<Rule, Grid> present;
    std::pair<Rule, Grid> earlier;
    for (std::size_t index = 0; index <= record.now.entry - record.floor.entry; ++index) {
        const Action* const done =
            (index == 0 ? record.floor_world : record.entries[index].action).get();
        if (const auto* start = std::get_if<action::Start>(done)) {
            present = {start->pattern.rule, start->pattern.grid};
        } else if (const auto* new_rule = std::get_if<action::SetRule>(done)) {
            present.first = new_rule->rule;
        } else if (const auto* new_grid = std::get_if<action::SetGrid>(done)) {
            present.second = new_grid->grid;
        }
        if (present.second != Grid::classic()) {
            earlier = present;
        }
    }
    return earlier;
}

} // namespace tessera
