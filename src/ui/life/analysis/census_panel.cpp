#include "ui/life/analysis/census_panel.hpp"

#include "analysis/census/object_names.hpp"
#include "analysis/placed_shape.hpp"
#include "analysis/without_marks.hpp"
#include "ui/life/analysis/object_row.hpp"
#include "ui/life/stamp_button.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/widgets.hpp"
#include "world/excerpt.hpp"

namespace tessera::ui {

void CensusPanel::start() {
    life_.workspace.set_running(false);
    life_.workspace.simulation().ask(
        [](World& world) {
            Pattern copy = without_marks(whole_excerpt(world.engine()));
            require_census_rule(copy.rule);
            if (copy.cells.empty()) {
                throw InputError{"there are no live cells to count"};
            }
            return std::pair{Subject{world}, std::make_shared<const Pattern>(std::move(copy))};
        },
        [this](const auto& copied) {
            subject_ = copied.first;
            rule_ = copied.second->rule;
            census_.reset();
            visits_.clear();
            task_.emplace([copy = copied.second](const ProgressListener& listener) {
                return take_census(*copy, default_census_generations, listener);
            });
        });
}

void CensusPanel::finish(Census census) {
    if (census.ending == SettleResult::cancelled || subject_.gone_from(life_.workspace)) {
        return;
    }
    // The objects can only be found on a grid that has come as far.
    const Status& status = life_.workspace.status();
    if (!life_.workspace.busy() && !status.active() && census.generation > status.generation) {
        life_.workspace.simulation().go_to(census.generation);
    }
    census_ = std::move(census);
}

void CensusPanel::draw_overlay(const GridView& view) {
    if (task_ && task_->done()) {
        life_.services.notices.attempt([&] { finish(task_->take()); });
        task_.reset();
        redraw_after(0);
    } else if (task_) {
        redraw_after(0.05);
    }
    if (subject_.gone_from(life_.workspace)) {
        census_.reset();
        if (task_) {
            task_->cancel();
        }
    }
    labels_.draw_overlay(view);
}

void CensusPanel::draw() {
    if (task_) {
        if (cancel_button_over(task_->progress())) {
            task_->cancel();
        }
    } else if (button("Count the objects", {.icon = Icon::search,
                                            .tip = "Runs the pattern until it settles",
                                            .shortcut = keys_of(Command::census),
                                            .width = fill,
                                            .primary = true})) {
        start();
    }
    labels_.draw_controls();
    if (census_) {
        draw_census();
    } else if (!task_) {
        note("Runs the pattern until it settles, and lists what is left. The timeline leads back.");
    }
}

void CensusPanel::draw_census() {
    heading("Objects");
    if (census_->ending != SettleResult::settled) {
        note(fmt::format("The pattern did not settle: {}. These stand alone as it is now.",
                         why_unsettled(*census_)));
    }
    fact(fmt::format("At generation {}", with_commas(census_->generation)),
         with_commas(census_->objects()));
    if (census_->unknown_cells > 0) {
        fact("Other live cells", with_commas(census_->unknown_cells));
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const CensusEntry& entry : census_->entries) {
        if (!object_row_in_sight()) {
            continue;
        }
        const ObjectRow row{.id = entry.apgcode,
                            .name = name_or_kind(entry.apgcode, rule_),
                            .detail = entry.apgcode,
                            .count = std::ssize(entry.objects),
                            .cells = cells_of(entry.objects.front().form->cells),
                            .hexagonal = rule_.hexagonal(),
                            .tip = "Find one on the grid; click again for the next"};
        const RowClick click = object_row(row, *life_.workspace.settings().style.palette);
        if (click == RowClick::row) {
            find_next(entry);
        } else if (click == RowClick::stamp) {
            take_as_stamp(life_.workspace, {row.cells, rule_}, row.name);
        }
    }
    ImGui::PopStyleVar();
}

void CensusPanel::find_next(const CensusEntry& entry) {
    const PlacedForm& object = entry.objects[visits_[entry.apgcode]++ % entry.objects.size()];
    life_.workspace.simulation().ask(
        [object, counted = census_->generation](World& world) {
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
        [&workspace = life_.workspace](const Rect& box) {
            workspace.settings().follow = false;
            workspace.editor().select(box);
            workspace.camera().glide_to(workspace.camera().fitting(box.expanded(16), px(32)));
        });
}

} // namespace tessera::ui
