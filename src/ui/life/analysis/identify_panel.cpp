#include "ui/life/analysis/identify_panel.hpp"

#include "analysis/without_marks.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"
#include "world/excerpt.hpp"

namespace tessera::ui {
namespace {

/// Beside its label if there is room, and otherwise under it.
void draw_finding(const Finding& finding) {
    const float needed = text_size(finding.label).x + text_size(finding.value).x + px(16);
    if (needed <= ImGui::GetContentRegionAvail().x) {
        fact(finding.label, finding.value);
        return;
    }
    text(finding.label, colour::muted);
    const FontScope font{Font::small};
    // An apgcode can be hundreds of letters long.
    constexpr std::size_t most_letters = 72;
    text(finding.value.size() > most_letters ? finding.value.substr(0, most_letters) + "…"
                                             : finding.value);
    expose(finding.label, last_item(), finding.value);
}

} // namespace

void IdentifyPanel::start() {
    const Rect selection = life_.workspace.editor().selection();
    life_.workspace.simulation().ask(
        [selection](World& world) {
            Pattern copy =
                without_marks(selection.empty() ? whole_excerpt(world.engine())
                                                : isolated_excerpt(world.engine(), selection));
            if (copy.cells.empty()) {
                throw InputError{"there are no live cells {}to identify",
                                 selection.empty() ? "" : "in the selection "};
            }
            return std::pair{Subject{world}, std::make_shared<const Pattern>(std::move(copy))};
        },
        [this, selection](const auto& copied) {
            std::tie(subject_, copy_) = copied;
            subject_name_ = fmt::format("{} at generation {}",
                                        selection.empty() ? "The whole pattern" : "The selection",
                                        with_commas(copy_->generation));
            watch(default_identify_generations);
        });
}

void IdentifyPanel::watch(Generation generations) {
    profile_.reset();
    task_.emplace([copy = copy_, generations](const ProgressListener& listener) {
        const ProfileLimits limits{generations, std::max(generations, ProfileLimits{}.behaviour)};
        return profile_of(*side_engine(*copy), limits, listener);
    });
}

void IdentifyPanel::collect() {
    if (task_ && task_->done()) {
        // Without a copy, the pattern went while the task ran.
        life_.services.notices.attempt([&] { profile_ = copy_ ? task_->take() : std::nullopt; });
        task_.reset();
    }
    if (subject_.gone_from(life_.workspace)) {
        profile_.reset();
        copy_.reset();
        if (task_) {
            task_->cancel();
        }
    }
}

void IdentifyPanel::draw() {
    collect();
    if (task_) {
        if (cancel_button_over(task_->progress())) {
            task_->cancel();
        }
        return;
    }
    const bool whole = life_.workspace.editor().selection().empty();
    if (button(whole ? "Identify the pattern" : "Identify the selection",
               {.icon = Icon::search,
                .tip = "Does it stay, repeat or travel?",
                .shortcut = keys_of(Command::identify),
                .width = fill,
                .primary = true,
                .name = "Identify"})) {
        start();
    }
    if (profile_) {
        draw_profile();
    } else if (whole) {
        note("Select a part first to ask about that alone.");
    }
}

void IdentifyPanel::draw_profile() {
    const Identity& identity = profile_->identity;
    note(subject_name_);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
    std::ranges::for_each(findings(*profile_), draw_finding);
    ImGui::PopStyleVar();
    ImGui::Dummy({});
    if (identity.cycle && identity.cycle->apgcode &&
        button("Copy the apgcode",
               {.icon = Icon::copy, .tip = "Its name on Catagolue", .width = fill})) {
        life_.services.window.set_clipboard(*identity.cycle->apgcode);
        life_.services.notices.inform("Copied the apgcode");
    }
    const Generation longer = identity.generations * 10;
    if (identity.kind == PatternKind::unknown && !profile_->behaviour &&
        longer <= max_identify_generations && button("Watch ten times as long", {.width = fill})) {
        watch(longer);
    }
}

} // namespace tessera::ui
