#include "analysis/changed_cells.hpp"

namespace tessera {

Cells changed_cells(const Cells& before, const Cells& after) {
    Cells::Chunks differences = before.chunks();
    for (const auto& [corner, chunk] : after.chunks()) {
        Cells::Chunk& difference = differences[corner];
        difference.resize(std::max(difference.size(), chunk.size()));
        for (std::size_t plane = 0; plane < chunk.size(); ++plane) {
            std::ranges::transform(difference[plane], chunk[plane], difference[plane].begin(),
                                   std::bit_xor{});
        }
    }
    Cells changed;
    for (const auto& [corner, difference] : differences) {
        changed.set_chunk(corner, {occupancy(difference)});
    }
    return changed;
}

} // namespace tessera
