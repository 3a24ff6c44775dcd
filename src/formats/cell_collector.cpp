#include "formats/cell_collector.hpp"

#include "automaton/grid.hpp"
#include "formats/limits.hpp"
#include "formats/text/lines.hpp"

#include <bit>

namespace tessera::formats {
namespace {

bool fits_largest_grid(const Rect& bounds) {
    return bounds.width <= max_grid_side && bounds.height <= max_grid_side;
}

bool fits_in_memory(std::size_t planes) {
    return planes <= limits::cell_bytes / sizeof(Cells::Plane);
}

} // namespace

void CellCollector::require_room(const Rect& bounds, std::size_t planes, std::string_view place) {
    if (!fits_largest_grid(bounds)) {
        throw TextError{place,
                        "the pattern is {}x{} cells, past the size limit of {} a side; it needs a "
                        "HashLife program such as Golly",
                        bounds.width, bounds.height, max_grid_side};
    }
    if (!fits_in_memory(planes)) {
        throw TextError{place, "the {}x{} pattern's cells are past the size limit of {} MiB",
                        bounds.width, bounds.height, limits::cell_bytes >> 20U};
    }
    if (!Rect{0, 0, 1, 1}.expanded(limits::coordinate).contains(bounds)) {
        throw TextError{place, "the pattern at ({}, {}) is past the coordinate limit of {}",
                        bounds.x, bounds.y, limits::coordinate};
    }
}

Cells::Chunk& CellCollector::chunk_at(Point corner) {
    if (latest_ == chunks_.end() || latest_->first != corner) {
        // Files go left to right, so the square is most often the next one.
        latest_ =
            chunks_.try_emplace(latest_ == chunks_.end() ? latest_ : std::next(latest_), corner);
    }
    return latest_->second;
}

void CellCollector::note_overflow(std::string_view place) {
    // The exact size is worth a moment's reading, but not the many seconds of the longest file.
    constexpr std::size_t most_runs_to_measure = 10'000'000;
    overflow_place_ = overflow_place_.value_or(place);
    if (++overflow_runs_ > most_runs_to_measure) {
        throw TextError{*overflow_place_,
                        "the pattern is at least {}x{} cells, past the size limit of {} a side or "
                        "{} MiB",
                        bounds_.width,
                        bounds_.height,
                        max_grid_side,
                        limits::cell_bytes >> 20U};
    }
}

void CellCollector::add(const Run& run, std::string_view place) {
    if (run.state > highest_state_) {
        highest_state_ = run.state;
        highest_state_place_ = place;
    }
    const Coordinate end = run.start.x + run.length;
    if (!bounds_.contains(run.start) || end > bounds_.right()) {
        bounds_ = bounds_.united({run.start.x, run.start.y, run.length, 1});
    }
    if (!fits_largest_grid(bounds_) || !fits_in_memory(planes_)) {
        note_overflow(place);
        return;
    }
    const auto planes = static_cast<std::size_t>(std::bit_width(run.state));
    Point corner{run.start.x & -Cells::chunk_size, run.start.y & -Cells::chunk_size};
    const auto row = static_cast<std::size_t>(run.start.y - corner.y);
    for (; corner.x < end; corner.x += Cells::chunk_size) {
        Cells::Chunk& chunk = chunk_at(corner);
        if (chunk.size() < planes) {
            planes_ += planes - chunk.size();
            chunk.reserve(planes);
            chunk.resize(planes);
        }
        const std::uint64_t columns = column_mask(run.start.x - corner.x, end - corner.x);
        for (std::size_t plane = 0; plane < planes; ++plane) {
            chunk[plane][row] |= ((run.state >> plane) & 1) != 0 ? columns : 0;
        }
    }
}

void CellCollector::assign(Cells cells, State highest, std::string_view place) {
    assigned_ = std::move(cells);
    highest_state_ = highest;
    highest_state_place_ = place;
}

Cells CellCollector::take() {
    require_room(bounds_, planes_, overflow_place_.value_or(highest_state_place_));
    Cells cells = std::move(assigned_);
    for (auto& [corner, chunk] : chunks_) {
        cells.set_chunk(corner, std::move(chunk));
    }
    return cells;
}

} // namespace tessera::formats
