#include "ui/life/lessons/gpu_dialog.hpp"

#include "ui/widgets/panes.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

GpuDialog::GpuDialog(LifeContext life)
    : life_{life}, model_{life.workspace.simulation(), life.workspace.notices(), {}} {
    life.actions[Command::measure_gpu] = [this] {
        life_.workspace.set_running(false);
        model_.start();
        open_ = true;
    };
}

void GpuDialog::draw() {
    open_ ? model_.update() : model_.cancel();
    const Dialog dialog{"Measure my GPU", open_, px(520)};
    if (!dialog) {
        return;
    }
    note("This checks the shaders against the reference engine, and times them on random soups "
         "beside the processor. Nothing is sent anywhere.");
    draw_results();
    if (draw_cancel_button(model_)) {
        return;
    }
    text(model_.verdict());
    if (button("Copy the report", {.icon = icons::copy,
                                   .width = fill,
                                   .enabled = !model_.results().empty(),
                                   .primary = true})) {
        life_.services.window.set_clipboard(model_.report());
        life_.services.notices.inform("Copied the report.");
        open_ = false;
    }
}

void GpuDialog::draw_results() const {
    if (model_.results().empty()) {
        return;
    }
    text(model_.results().front().device);
    const FontScope font{Font::small};
    if (ImGui::BeginTable("results", 3)) {
        for (const float weight : {1.0F, 1.2F, 4.0F}) {
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, weight);
        }
        for (const GpuMeasurement::Result& result : model_.results()) {
            ImGui::TableNextColumn();
            text(result.engine, colour.accent);
            ImGui::TableNextColumn();
            text(result.rule, colour.muted);
            ImGui::TableNextColumn();
            text(outcome_of(result), result.mismatch.empty() ? colour.text : colour.problem);
        }
        ImGui::EndTable();
    }
}

} // namespace tessera::ui
