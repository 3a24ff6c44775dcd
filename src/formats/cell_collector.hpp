#pragma once

#include "automaton/cells.hpp"

#include <optional>
#include <string_view>

namespace tessera::formats {

/// Collects cells fast, in any order, and keeps them within the limits. A `place` is where the file
/// gives the cells, for errors.
class CellCollector {
public:
    CellCollector() = default;
    CellCollector(const CellCollector&) = delete;
    CellCollector& operator=(const CellCollector&) = delete;

    /// Runs must not overlap, unless they are in the same state.
    void add(const Run& run, std::string_view place);
    /// Takes all the cells at once.
    void assign(Cells cells, State highest, std::string_view place);

    /// Throws TextError unless cells can lie in these bounds.
    static void require_within_reach(const Rect& bounds, std::string_view place);

    /// Of the cells added so far.
    [[nodiscard]] const Rect& bounds() const { return bounds_; }
    [[nodiscard]] State highest_state() const { return highest_state_; }
    /// Where the highest state first appears.
    [[nodiscard]] std::string_view highest_state_place() const { return highest_state_place_; }

    [[nodiscard]] Cells take();

private:
    Cells::Chunk& chunk_at(Point corner);

    Cells assigned_;
    Cells::Chunks chunks_;
    Cells::Chunks::iterator latest_ = chunks_.end();
    std::size_t planes_ = 0;
    Rect bounds_;

    State highest_state_ = 0;
    std::string_view highest_state_place_;
};

} // namespace tessera::formats
