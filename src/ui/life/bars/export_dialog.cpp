#include "ui/life/bars/export_dialog.hpp"

#include "analysis/neighbour_counts.hpp"
#include "render/gif.hpp"
#include "ui/life/lessons/label_overlay.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"

#include <array>

namespace tessera::ui {

void ExportDialog::open() {
    model_.prepare();
    preview_.reset();
    watching_ = false;
    open_ = true;
}

void ExportDialog::ask_for_loop() {
    model_.kind = ExportModel::Kind::loop;
    ask_for_file();
}

void ExportDialog::draw() {
    model_.update();
    const bool recording = !model_.recordings().empty();
    open_ &= recording || !watching_;
    if (const Dialog dialog{"Export", open_, px(440)}) {
        draw_recordings();
        if (watching_) {
            note("You can close this box. The recording carries on.");
        } else {
            draw_options();
            draw_save_button();
        }
    }
    if (recording) {
        redraw_after(0.05);
    }
}

void ExportDialog::draw_options() {
    using enum ExportModel::Kind;
    constexpr std::array<std::string_view, 3> kinds{"Picture", "Animation", "Loop"};
    constexpr std::array<std::string_view, 3> parts{"The view", "The whole pattern",
                                                    "The selection"};
    constexpr std::array<std::string_view, 4> sizes{"Small", "Medium", "Large", "Exact"};
    const bool selected = !life_.workspace.editor().selection().empty();
    // In a low window the options scroll, and the button below them stays in sight.
    const float room =
        ImGui::GetIO().DisplaySize.y - ImGui::GetCursorPosY() - ImGui::GetFrameHeight() - px(100);
    ImGui::BeginChild("options", {0, std::max(std::min(options_height_, room), 1.0F)});
    segmented(kinds, model_.kind);
    if (model_.kind == loop) {
        note(fmt::format("One period of the {}, without a seam. The picture follows a spaceship.",
                         selected ? "selection" : "pattern"));
    } else {
        choice("Of", std::span{parts}.first(selected ? 3 : 2), model_.part);
    }
    choice("Size", sizes, model_.size);
    if (model_.size == ExportModel::Size::exact) {
        number_field("Pixels to a cell", model_.cell_size, 1, Framing::max_scale);
    }
    if (model_.kind == animation) {
        constexpr Generation longest = 1'000'000'000;
        number_field("Generations", model_.schedule.last, 1, longest);
        number_field("In steps of", model_.schedule.stride, 1, longest);
    }
    if (model_.kind != picture) {
        slider("Frame rate", model_.frames_per_second, 1, GifEncoder::max_frames_per_second,
               fmt::format("{}/s", model_.frames_per_second));
    }
    if (counts_neighbours(life_.workspace.status().rule)) {
        toggle("With neighbour counts", model_.counts);
    }
    toggle("With marks on what changes next", model_.marks);
    if (model_.kind != loop && !life_.workspace.lessons().labels().empty()) {
        toggle("With the labels", with_labels_);
    }
    draw_preview();
    const float height = ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y;
    if (std::exchange(options_height_, height) != height) {
        hold_input(); // The box is about to move.
    }
    ImGui::EndChild();
}

void ExportDialog::draw_save_button() {
    using enum ExportModel::Kind;
    const Generation frames = model_.kind == animation ? model_.schedule.frames() : 1;
    std::string fault;
    try {
        if (frames > Schedule::max_frames) {
            throw InputError{"That makes {} frames, and the limit is {}. Take larger steps.",
                             with_commas(frames), with_commas(Schedule::max_frames)};
        }
        note(model_.size_in_pixels());
    } catch (const InputError& error) {
        fault = error.what();
    }
    error_text(fault);
    const std::string gif = model_.kind == loop
                                ? "Save a GIF that loops"
                                : fmt::format("Save a GIF of {} frames", with_commas(frames));
    if (button(model_.kind == picture ? "Save a PNG" : gif, {.icon = icons::save,
                                                             .width = fill,
                                                             .enabled = fault.empty(),
                                                             .primary = true,
                                                             .name = "Save the export"})) {
        ask_for_file();
    }
}

void ExportDialog::draw_preview() {
    ImGui::Dummy(
        {ImGui::GetContentRegionAvail().x, px(ImGui::GetIO().DisplaySize.y < px(640) ? 110 : 180)});
    const Box box = last_item();
    fill_box(box, colour.panel, px(8));
    const ImVec2 size = box.shrunk(px(6)).size();
    if (const auto fresh = model_.preview(static_cast<int>(size.x), static_cast<int>(size.y))) {
        preview_.emplace(*fresh);
    }
    if (preview_) {
        preview_->draw(box);
    }
}

void ExportDialog::draw_recordings() {
    for (auto& [file, job] : model_.recordings()) {
        ImGui::PushID(&job);
        const float room = ImGui::GetContentRegionAvail().x - px(88);
        label(shortened_to("Recording " + file.filename().string(), room - px(8)));
        ImGui::SameLine(ImGui::GetCursorStartPos().x + room);
        if (button("Stop", {.tip = "Nothing is saved", .width = fill, .name = "Stop recording"})) {
            job.stop();
        }
        progress_bar(job.progress().value_or(1));
        ImGui::PopID();
    }
}

void ExportDialog::ask_for_file() {
    open_ = false;
    const bool still = model_.kind == ExportModel::Kind::picture;
    const std::string& name = life_.workspace.status().description->name;
    life_.picker.ask({.title = still ? "Save the picture" : "Save the animation",
                      .purpose = FilePicker::Purpose::save,
                      .name = name.empty() ? "pattern" : name,
                      .extensions = {still ? ".png" : ".gif"},
                      .chosen = [this](const std::filesystem::path& file) {
                          model_.captions =
                              with_labels_ ? captions_of(life_.workspace) : std::vector<Caption>{};
                          model_.save(file);
                          open_ = watching_ = image_format_of(file) == ImageFormat::gif;
                      }});
}

} // namespace tessera::ui
