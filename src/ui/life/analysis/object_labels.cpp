#include "ui/life/analysis/object_labels.hpp"

#include "analysis/census/object_names.hpp"
#include "analysis/census/settler.hpp"
#include "analysis/through_edges.hpp"
#include "analysis/without_marks.hpp"
#include "automaton/phases.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

std::string_view ObjectLabels::obstacle() const {
    if (!is_two_state_nearest(without_marks(workspace_.status().rule))) {
        return "Objects have names only in two-state rules of the nearest neighbours.";
    }
    return workspace_.camera().pose().zoom < px(2) ? "Zoom in to see the labels." : "";
}

void ObjectLabels::draw_controls() {
    toggle("Label the objects", shown);
    if (shown && !obstacle().empty()) {
        note(obstacle());
    }
}

std::vector<ObjectLabels::Label> ObjectLabels::labels_of(const Pattern& seen, const Rect& focus) {
    // A view this crowded would take too long, and leave no room for labels.
    constexpr std::int64_t most_cells = 30'000;
    const Rule& rule = seen.rule;
    if (!is_two_state_nearest(rule) || seen.cells.population() > most_cells ||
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

void ObjectLabels::refresh() {
    if (task_ && task_->done()) {
        workspace_.notices().attempt([&] { labels_ = task_->take(); });
        task_.reset();
    }
    const Status& status = workspace_.status();
    // In steps, so that a small move of the camera needs no new labels.
    const Rect region = workspace_.camera().visible_cells().aligned(32);
    if (task_ || reading_) {
        redraw_after(0.02);
        return;
    }
    const std::tuple wanted{status.world, status.revision, region};
    if (std::exchange(asked_, wanted) == wanted) {
        return;
    }
    reading_ = true;
    workspace_.simulation().ask(
        [region, &notices = workspace_.notices()](World& world) {
            Engine& engine = world.engine();
            const Rect focus = region.intersected(engine.grid().area());
            Pattern seen{{}, engine.rule(), engine.grid(), engine.generation()};
            // There must be an answer even if this fails, or no more would be asked.
            notices.attempt([&] {
                seen.cells = focus.empty()
                                 ? Cells{}
                                 : read_through_edges(engine, focus.expanded(Settler::margin));
            });
            return std::pair{std::move(seen), focus};
        },
        [this](std::pair<Pattern, Rect> view) {
            reading_ = false;
            task_.emplace([view = std::move(view)](const ProgressListener& /*listener*/) {
                return labels_of(without_marks(view.first), view.second);
            });
        });
}

void ObjectLabels::draw_overlay(const GridView& view) {
    if (!shown || !obstacle().empty()) {
        labels_.clear();
        asked_ = {};
        return;
    }
    refresh();
    const FontScope font{Font::small};
    std::vector<Box> plates;
    for (const auto& [cells, name] : labels_) {
        const ImVec2 left = view.to_screen(Place{cells.origin()});
        const ImVec2 right = view.to_screen(Place{Point{cells.right(), cells.y}});
        const ImVec2 size = text_size(name) + ImVec2{px(8), px(2)};
        const Box plate = Box::at(
            {std::round((left.x + right.x - size.x) / 2), std::round(left.y - size.y - px(2))},
            size);
        const auto overlaps = [&](const Box& other) {
            return plate.min.x < other.max.x && other.min.x < plate.max.x &&
                   plate.min.y < other.max.y && other.min.y < plate.max.y;
        };
        if (overlaps(view.box) && std::ranges::none_of(plates, overlaps)) {
            plates.push_back(plate);
            view.list.AddRectFilled(plate.min, plate.max, faded(colour::popup, 0.85F), px(4));
            draw_text(view.list, plate.min + ImVec2{px(4), px(1)}, colour::text, name);
            expose("label " + name, plate);
        }
    }
}

} // namespace tessera::ui
