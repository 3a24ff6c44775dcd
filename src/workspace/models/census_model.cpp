#include "workspace/models/census_model.hpp"

#include "analysis/census/object_names.hpp"
#include "analysis/placed_shape.hpp"
#include "analysis/through_edges.hpp"
#include "analysis/without_marks.hpp"
#include "automaton/phases.hpp"
#include "world/excerpt.hpp"

namespace tessera {
namespace {

using Label = ObjectLabels::Label;

std::vector<Label> labels_of(const Pattern& seen, const Rect& focus) {
    // A view this crowded would take too long, and leave no room for labels.
    constexpr std::int64_t most_cells = 30'000;
    const Rule& rule = seen.rule;
    if (!suits_sparse_plane(rule) || seen.cells.population() > most_cells ||
        Phases{rule}.index_at(seen.generation) != 0) {
        return {};
    }
    std::vector<Label> labels;
    for (const PlacedForm& object :
         Settler{rule}.survey_region(list_of(seen.cells), focus).objects()) {
        if (!object.reach().intersected(focus).empty()) {
            labels.push_back({object.reach(), name_or_kind(object.form->apgcode, rule)});
        }
    }
    // Large objects are the rare ones, so they have the first claim to the room.
    std::ranges::stable_sort(labels, std::greater{},
                             [](const Label& label) { return label.cells.area(); });
    return labels;
}

} // namespace

void CensusModel::start() {
    workspace_.set_running(false);
    visits_.clear();
    copy({});
    analyse([](const Pattern& copy, const ProgressListener& listener) {
        require_census_rule(copy.rule);
        if (copy.cells.empty()) {
            throw InputError{"there are no live cells to count"};
        }
        return take_census(copy, default_census_generations, listener);
    });
}

bool CensusModel::update() {
    // The objects can only be found on a grid that has come as far.
    const Status& status = workspace_.status();
    const bool has_come = PatternAnalysis::update();
    if (has_come) {
        std::map<std::string, std::int64_t> counts;
        for (const auto& [apgcode, objects] : result()->entries) {
            counts[apgcode] = std::ssize(objects);
        }
        list.set(pattern().rule, counts);
    }
    if (has_come && !workspace_.busy() && !status.active() &&
        result()->generation > status.generation) {
        workspace_.go_to(result()->generation);
    }
    return has_come;
}

void CensusModel::find_next(const CensusEntry& entry) {
    const PlacedForm& object = entry.objects[visits_[entry.apgcode]++ % entry.objects.size()];
    workspace_.simulation().ask(
        [object, counted = result()->generation](World& world) {
            // A ship has flown on since it was counted, perhaps across a joined edge.
            Engine& engine = world.engine();
            const Grid& grid = engine.grid();
            const Generation since = engine.generation() - counted;
            const Rect box = since == 0 ? bounds_of(object.cells())
                                        : object.reach(floor_div(since, object.form->period));
            const Point middle = box.origin() + Point{box.width / 2, box.height / 2};
            const Point lap = displacement({}, middle, grid) - middle;
            const Rect there = box.translated(lap).intersected(grid.area());
            if (since < 0 || engine.read(there).empty()) {
                throw InputError{"it is not there now; count the objects again"};
            }
            return there;
        },
        [&workspace = workspace_](const Rect& box) {
            workspace.settings().follow = false;
            workspace.editor().select(box);
            workspace.navigator().glide_to_fit(box.expanded(16));
        });
}

const std::vector<Label>& ObjectLabels::update(Workspace& workspace) {
    if (std::optional<std::vector<Label>> fresh = job_.take(workspace.notices())) {
        labels_ = std::move(*fresh);
    }
    // In steps, so that a small move of the camera needs no new labels.
    const Rect region = workspace.camera().visible_cells().aligned(32);
    const std::pair wanted{workspace.status().revision, region};
    if (busy() || std::exchange(asked_, wanted) == wanted) {
        return labels_;
    }
    const auto read = [region](World& world) {
        Engine& engine = world.engine();
        const Rect focus = region.intersected(engine.grid().area());
        return Pattern{focus.empty() ? Cells{}
                                     : read_through_edges(engine, focus.expanded(Settler::margin)),
                       engine.rule(), engine.grid(), engine.generation()};
    };
    job_.start(workspace.simulation().ask(read).share(),
               [region](const Pattern& seen, const ProgressListener&) {
                   return labels_of(without_marks(seen), region.intersected(seen.grid.area()));
               });
    return labels_;
}

void ObjectLabels::forget() {
    job_.cancel();
    labels_.clear();
    asked_ = {0, Rect{}};
}

} // namespace tessera
