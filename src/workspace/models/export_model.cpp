#include "workspace/models/export_model.hpp"

#include "analysis/cell_explanation.hpp"
#include "analysis/neighbour_counts.hpp"
#include "formats/viewer_script/script_frame.hpp"
#include "support/counts.hpp"
#include "support/files.hpp"
#include "world/excerpt.hpp"

#include <map>

namespace tessera {
namespace {

std::vector<CellNote> notes_on(Engine& engine, const Rect& region, bool counts, bool marks) {
    std::map<Point, CellNote> notes;
    if (counts) {
        for (const auto& [cell, count, alive] : neighbour_counts(engine, region)) {
            notes[cell] = {cell, alive, count};
        }
    }
    if (marks) {
        const Forecast next = forecast(engine, region, *side_engine({.rule = engine.rule()}));
        for (const bool alive : {false, true}) {
            (alive ? next.deaths : next.births).for_each_cell([&](Point cell, State) {
                notes[cell] = {cell, alive, notes[cell].count, true};
            });
        }
    }
    std::vector<CellNote> all;
    all.reserve(notes.size());
    for (const auto& [cell, note] : notes) {
        all.push_back(note);
    }
    return all;
}

} // namespace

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
    counts = workspace_.settings().neighbour_counts && counts_neighbours(workspace_.status().rule);
    marks = workspace_.settings().forecasts;
    preview_.cancel();
    previewed_.reset();
}

std::optional<Picture> ExportModel::preview(int width, int height) {
    std::optional<Picture> fresh = preview_.take(workspace_.notices());
    const std::tuple wanted{workspace_.status().revision, region(), counts, marks};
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

std::string ExportModel::size_in_pixels() const {
    const Framing framing = animation().framing(region(), workspace_.status().rule);
    // The frame of a moving pattern is known only once that has run.
    const bool known =
        kind == Kind::picture ||
        (kind == Kind::animation && (part != Part::pattern || workspace_.status().grid.bounded()));
    const bool crowded = (counts || marks) && framing.scale() < NoteWriter::smallest_cell;
    return fmt::format("{} × {} pixels{}{}", with_commas(framing.width()),
                       with_commas(framing.height()),
                       known ? "" : ", if the pattern stays this size",
                       crowded ? ". The cells are too small for counts and marks." : "");
}

void ExportModel::save(const std::filesystem::path& file) {
    require_writable_path(file);
    if (std::ranges::count(recordings_, file, &Film::file) > 0) {
        throw InputError{"{} is still being recorded; choose another name",
                         file.filename().string()};
    }
    Animation plan = animation();
    plan.recording.style.captions = plan.loops ? std::vector<Caption>{} : captions;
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
    const CellStyle shown = workspace_.settings().shown_style();
    const bool trails = shown.trails && workspace_.status().rule.states == 2;
    Animation plan{.region = shown_part() == Part::pattern ? std::nullopt : std::optional{region()},
                   .side = sides.at(static_cast<std::size_t>(size)),
                   .recording = {ImageFormat::gif,
                                 schedule,
                                 {*shown.palette, shown.ages, trails, shown.grid_lines, past_()},
                                 frames_per_second},
                   .cell_size = size == Size::exact ? std::optional{static_cast<int>(cell_size)}
                                                    : std::nullopt,
                   .loops = kind == Kind::loop};
    plan.recording.schedule.step =
        std::bind_front(&PasteSchedule::step,
                        pastes_to_come(*workspace_.status().description, workspace_.status().rule));
    if (counts || marks) {
        plan.recording.style.notes = [with_counts = counts,
                                      with_changes = marks](Engine& engine, const Rect& cells) {
            return notes_on(engine, cells, with_counts, with_changes);
        };
    }
    return plan;
}

} // namespace tessera
