#include "formats/cell_collector.hpp"

#include "formats/text/lines.hpp"

#include <bit>

namespace tessera::formats {
void CellCollector::require_within_reach(const Rect& bounds, std::string_view place) {
    if (!everywhere.contains(bounds)) {
        throw TextError{
            place,         "the {}x{} pattern at ({}, {}) is past the coordinate limit of {}",
            bounds.width,  bounds.height,
            bounds.x,      bounds.y,
            max_coordinate};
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

void CellCollector::add(const Run& run, std::string_view place) {
    if (run.state > highest_state_) {
        highest_state_ = run.state;
        highest_state_place_ = place;
    }
    const Coordinate end = run.start.x + run.length;
    if (!bounds_.contains(run.start) || end > bounds_.right()) {
        bounds_ = bounds_.united({run.start.x, run.start.y, run.length, 1});
    }
    const auto planes = static_cast<std::size_t>(std::bit_width(run.state));
    const std::size_t most_added =
        static_cast<std::size_t>(run.length / Cells::chunk_size) * planes;
    if (planes_ + most_added > Cells::max_chunk_bytes / sizeof(Cells::Plane)) {
        throw TextError{place,
                        "the pattern is at least {}x{} cells, and they are past the size limit of "
                        "{} MiB; a macrocell file can hold more",
                        bounds_.width, bounds_.height, Cells::max_chunk_bytes >> 20U};
    }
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
    Cells cells = std::move(assigned_);
    for (auto& [corner, chunk] : chunks_) {
        cells.set_chunk(corner, std::move(chunk));
    }
    chunks_.clear();
    latest_ = chunks_.end();
    return cells;
}

} // namespace tessera::formats
