#include "ui/life/bars/export_dialog.hpp"

#include "render/gif.hpp"
#include "support/files.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widgets.hpp"

#include <array>

namespace tessera::ui {
namespace {

constexpr std::array<std::string_view, 3> export_kinds{"Picture", "Animation", "Loop"};
/// The last has no side.
constexpr std::array<std::string_view, 4> export_sizes{"Small", "Medium", "Large", "Exact"};
constexpr std::array export_sides{480, 960, 1920};

void write_export(const std::filesystem::path& file, std::string_view bytes, Notices& notices) {
    write_file(file, bytes);
    notices.inform(fmt::format("Saved {}", file.filename().string()));
}

} // namespace

void ExportDialog::open() {
    life_.workspace.set_running(false);
    extent_ = life_.workspace.editor().selection().empty() ? Extent::view : Extent::selection;
    preview_.reset();
    previewed_.reset();
    open_ = true;
}

void ExportDialog::ask_for_loop() {
    kind_ = Kind::loop;
    ask_for_file();
}

void ExportDialog::draw() {
    if (filming_ && filming_->done()) {
        life_.services.notices.attempt([&] { filming_->take(); });
        filming_.reset();
        open_ = false;
    }
    if (const Dialog dialog{"Export", open_, px(440)}) {
        filming_ ? draw_progress() : draw_options();
    }
    if (filming_) {
        redraw_after(0.05);
    }
}

void ExportDialog::draw_options() {
    draw_preview();
    if (int kind = static_cast<int>(kind_); segmented(export_kinds, kind)) {
        kind_ = static_cast<Kind>(kind);
    }
    if (kind_ == Kind::loop) {
        note(fmt::format("One period of the {}, without a seam. The picture follows a spaceship.",
                         life_.workspace.editor().selection().empty() ? "pattern" : "selection"));
    } else {
        draw_extent();
    }
    draw_size();
    if (kind_ == Kind::animation) {
        constexpr Generation longest = 1'000'000'000;
        number_field("Generations", generations_, 1, longest);
        number_field("In steps of", stride_, 1, longest);
    }
    if (animated()) {
        slider("Frame rate", frames_per_second_, 1, GifEncoder::max_frames_per_second,
               fmt::format("{}/s", frames_per_second_));
    }
    const Generation frames = kind_ == Kind::animation ? schedule().frames() : 1;
    const bool too_long = frames > Schedule::max_frames;
    if (too_long) {
        error_text(fmt::format("That makes {} frames, and the limit is {}. Take larger steps.",
                               with_commas(frames), with_commas(Schedule::max_frames)));
    }
    const std::string gif = kind_ == Kind::loop
                                ? "Save a GIF that loops"
                                : fmt::format("Save a GIF of {} frames", with_commas(frames));
    if (button(animated() ? gif : "Save a PNG", {.icon = Icon::save,
                                                 .width = fill,
                                                 .enabled = !too_long,
                                                 .primary = true,
                                                 .name = "Save the export"})) {
        ask_for_file();
    }
}

void ExportDialog::draw_extent() {
    std::vector<std::string_view> labels{"The view", "The whole pattern"};
    if (!life_.workspace.editor().selection().empty()) {
        labels.emplace_back("The selection");
    }
    if (int chosen = static_cast<int>(extent_); choice("Of", labels, chosen)) {
        extent_ = static_cast<Extent>(chosen);
    }
}

void ExportDialog::draw_size() {
    choice("Size", export_sizes, size_);
    if (size_ == std::ssize(export_sides)) {
        number_field("Pixels to a cell", cell_size_, 1, Framing::max_scale);
    }
}

void ExportDialog::draw_preview() {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(180)});
    const Box box = last_item();
    ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, colour::panel, px(8));
    update_preview(box.shrunk(px(6)));
    if (preview_) {
        preview_->draw(box);
    }
}

void ExportDialog::update_preview(const Box& box) {
    const std::pair wanted{life_.workspace.status().revision, region()};
    if (std::exchange(previewed_, wanted) == wanted) {
        return;
    }
    life_.workspace.simulation().ask(
        [region = region(), style = style(), box](World& world) {
            Engine& engine = world.engine();
            const Framing framing =
                Framing::boxed(region, engine.rule(), static_cast<int>(box.width()),
                               static_cast<int>(box.height()));
            return still_picture(engine, framing, style);
        },
        [this](const Picture& picture) { preview_.emplace(picture); });
}

void ExportDialog::draw_progress() {
    text("Recording the animation…");
    progress_bar(filming_->progress());
    note("You can close this box. The recording carries on.");
    if (button("Stop recording", {.tip = "Nothing is saved", .width = fill})) {
        filming_->cancel();
    }
}

Rect ExportDialog::region() const {
    const Status& status = life_.workspace.status();
    const Rect whole =
        status.grid.bounded() ? status.grid.area() : with_margin(status.statistics.bounds);
    const Rect seen = life_.workspace.camera().visible_cells().intersected(status.grid.area());
    const Rect part = extent_ == Extent::view && kind_ != Kind::loop
                          ? seen
                          : life_.workspace.editor().selection();
    return (extent_ == Extent::pattern && kind_ != Kind::loop) || part.empty() ? whole : part;
}

PictureStyle ExportDialog::style() const {
    const CellStyle& shown = life_.workspace.settings().style;
    return {*shown.palette, shown.ages, shown.trails && life_.workspace.status().rule.states == 2,
            shown.grid_lines, grid_.past()};
}

Animation ExportDialog::animation() const {
    const bool loops = kind_ == Kind::loop;
    const bool whole =
        loops ? life_.workspace.editor().selection().empty() : extent_ == Extent::pattern;
    const bool exact = size_ == std::ssize(export_sides);
    return {.region = whole ? std::nullopt : std::optional{region()},
            .side = exact ? 0 : export_sides.at(static_cast<std::size_t>(size_)),
            .recording = {.format = ImageFormat::gif,
                          .schedule = schedule(),
                          .style = style(),
                          .frames_per_second = frames_per_second_},
            .cell_size = exact ? std::optional{static_cast<int>(cell_size_)} : std::nullopt,
            .loops = loops};
}

void ExportDialog::ask_for_file() {
    open_ = false;
    const std::string& name = life_.workspace.status().description->name;
    life_.picker.ask({.title = animated() ? "Save the animation" : "Save the picture",
                      .purpose = FilePicker::Purpose::save,
                      .name = name.empty() ? "pattern" : name,
                      .extensions = {animated() ? ".gif" : ".png"},
                      .chosen = [this](const std::filesystem::path& file) {
                          require_writable_path(file);
                          image_format_of(file) == ImageFormat::gif ? save_animation(file)
                                                                    : save_picture(file);
                      }});
}

void ExportDialog::save_picture(const std::filesystem::path& file) {
    life_.workspace.simulation().post([file, region = region(), plan = animation(),
                                       &notices = life_.services.notices](World& world) {
        Engine& engine = world.engine();
        const Framing framing = plan.framing(region, engine.rule());
        write_export(file, encode_png(still_picture(engine, framing, plan.recording.style)),
                     notices);
    });
}

void ExportDialog::save_animation(const std::filesystem::path& file) {
    const Animation plan = animation();
    life_.workspace.simulation().ask(
        [plan](World& world) { return plan.excerpt(world.engine()); },
        [this, plan, file](Pattern excerpt) {
            filming_.emplace([plan, file, excerpt = std::move(excerpt),
                              &notices = life_.services.notices](const ProgressListener& listener) {
                if (const std::optional<std::string> bytes = plan.film(excerpt, listener)) {
                    write_export(file, *bytes, notices);
                }
            });
            open_ = true;
        });
}

} // namespace tessera::ui
