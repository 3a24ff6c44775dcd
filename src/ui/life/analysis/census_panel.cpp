#include "ui/life/analysis/object_row.hpp"
#include "ui/life/analysis/panels.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

/// Why there can be no labels now; empty if there can.
std::string_view obstacle_to_labels(Workspace& workspace) {
    if (!suits_sparse_plane(without_marks(workspace.status().rule))) {
        return "Objects have no names in this kind of rule.";
    }
    return workspace.camera().pose().zoom < px(2) ? "Zoom in to see the labels." : "";
}

void draw_objects(Workspace& workspace, CensusModel& model) {
    const Census& census = *model.result();
    heading("Objects");
    if (census.ending != SettleResult::settled) {
        note(fmt::format("The pattern did not settle: {}. These stand alone as it is now.",
                         why_unsettled(census)));
    }
    fact(fmt::format("At generation {}", with_commas(census.generation)),
         with_commas(census.objects()));
    if (census.unknown_cells > 0) {
        fact("Other live cells", with_commas(census.unknown_cells));
    }
    draw_list_controls(model.list);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const ObjectList::Row& listed : model.list.rows()) {
        if (!object_row_in_sight()) {
            continue;
        }
        ObjectRow row = ObjectRow::of(listed, model.pattern().rule);
        const CensusEntry& entry = model.entry_of(row.id);
        if (const Form& form = *entry.objects.front().form; form.growth == Growth::none) {
            row.pattern.cells = cells_of(form.cells);
        }
        if (object_row(workspace, row, "Find one on the grid; click again for the next")) {
            model.find_next(entry);
        }
    }
    ImGui::PopStyleVar();
}

} // namespace

void draw_census(Workspace& workspace, CensusModel& model, bool& labelled) {
    if (!draw_cancel_button(model) &&
        button("Count the objects", {.icon = icons::search,
                                     .tip = "Runs the pattern until it settles",
                                     .shortcut = keys_of(Command::census),
                                     .width = fill,
                                     .primary = true})) {
        model.start();
    }
    toggle("Label the objects", labelled);
    if (labelled && !obstacle_to_labels(workspace).empty()) {
        note(obstacle_to_labels(workspace));
    }
    if (model.result()) {
        draw_objects(workspace, model);
    } else if (!model.progress()) {
        note("Runs the pattern until it settles, and lists what is left. The timeline leads back.");
    }
}

void draw_object_labels(Workspace& workspace, ObjectLabels& labels, bool labelled,
                        const GridView& view) {
    if (!labelled || !obstacle_to_labels(workspace).empty()) {
        labels.forget();
        return;
    }
    const FontScope font{Font::small};
    std::vector<Box> plates;
    for (const auto& [cells, name] : labels.update(workspace)) {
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
            fill_box(plate, faded(colour.popup, 0.85F), px(4));
            draw_text(plate.min + ImVec2{px(4), px(1)}, colour.text, name);
            expose("label " + name, plate);
        }
    }
    if (labels.busy()) {
        redraw_after(0.02);
    }
}

} // namespace tessera::ui
