#include "workspace/models/export_model.hpp"

#include "support/files.hpp"

namespace tessera {

void save_export(const std::filesystem::path& file, std::string_view bytes, Notices& notices) {
    write_file(file, bytes);
    notices.inform(fmt::format("Saved {}", file.filename().string()));
}

ExportModel::~ExportModel() {
    update();
    for (const Film& film : recordings_) {
        workspace_.notices().complain(fmt::format(
            "{} was not saved: the window closed while it was being recorded", film.file.string()));
    }
}

void ExportModel::prepare() {
    workspace_.set_running(false);
    part = workspace_.editor().selection().empty() ? Part::view : Part::selection;
    preview_.cancel();
    previewed_.reset();
}

std::optional<Picture> ExportModel::preview(int width, int height) {
    std::optional<Picture> fresh = preview_.take(workspace_.notices());
    const std::pair wanted{workspace_.status().revision, region()};
    if (!preview_.active() && std::exchange(previewed_, wanted) != wanted) {
        preview_.follow(workspace_.simulation().ask(
            [=, cells = region(), style = animation().recording.style](World& world) {
                Engine& engine = world.engine();
                return still_picture(engine, Framing::boxed(cells, engine.rule(), width, height),
                                     style);
            }));
    }
    return fresh;
}

void ExportModel::save(const std::filesystem::path& file) {
    require_writable_path(file);
    if (std::ranges::count(recordings_, file, &Film::file) > 0) {
        throw InputError{"{} is still being recorded; choose another name",
                         file.filename().string()};
    }
    const Animation plan = animation();
    Notices& notices = workspace_.notices();
    if (image_format_of(file) == ImageFormat::png) {
        workspace_.simulation().post([file, plan, cells = region(), &notices](World& world) {
            Engine& engine = world.engine();
            const Framing framing = plan.framing(cells, engine.rule());
            save_export(file, encode_png(still_picture(engine, framing, plan.recording.style)),
                        notices);
        });
        return;
    }
    const auto copy = [plan](World& world) { return plan.excerpt(world.engine()); };
    recordings_.emplace_back().file = file;
    recordings_.back().job.start(
        workspace_.simulation().ask(copy).share(),
        [file, plan, &notices](const Pattern& excerpt, const ProgressListener& listener) {
            const std::optional<std::string> bytes = plan.film(excerpt, listener);
            if (bytes) {
                save_export(file, *bytes, notices);
            }
            return bytes.has_value();
        });
}

void ExportModel::update() {
    for (Film& film : recordings_) {
        std::ignore = film.job.take(workspace_.notices());
    }
    recordings_.remove_if([](const Film& film) { return !film.job.active(); });
}

ExportModel::Part ExportModel::shown_part() const {
    if (kind != Kind::loop) {
        return part;
    }
    return workspace_.editor().selection().empty() ? Part::pattern : Part::selection;
}

Rect ExportModel::region() const {
    const Status& status = workspace_.status();
    const Rect cells = shown_part() == Part::view
                           ? workspace_.camera().visible_cells().intersected(status.grid.area())
                           : workspace_.editor().selection();
    if (shown_part() != Part::pattern && !cells.empty()) {
        return cells;
    }
    return status.grid.bounded() ? status.grid.area() : with_margin(status.statistics.bounds);
}

Animation ExportModel::animation() const {
    constexpr std::array sides{480, 960, 1920, 0};
    const CellStyle& shown = workspace_.settings().style;
    const bool trails = shown.trails && workspace_.status().rule.states == 2;
    return {.region = shown_part() == Part::pattern ? std::nullopt : std::optional{region()},
            .side = sides.at(static_cast<std::size_t>(size)),
            .recording = {ImageFormat::gif,
                          schedule,
                          {*shown.palette, shown.ages, trails, shown.grid_lines, past_()},
                          frames_per_second},
            .cell_size =
                size == Size::exact ? std::optional{static_cast<int>(cell_size)} : std::nullopt,
            .loops = kind == Kind::loop};
}

} // namespace tessera
