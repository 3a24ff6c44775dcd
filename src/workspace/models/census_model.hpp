#pragma once

#include "analysis/census/census.hpp"
#include "workspace/models/object_list.hpp"
#include "workspace/models/pattern_analysis.hpp"

namespace tessera {

/// Runs a copy of the pattern until it settles, and counts the objects that it leaves.
class CensusModel : public PatternAnalysis<Census> {
public:
    using PatternAnalysis::PatternAnalysis;

    /// Pauses. When the census is there, the world goes on to its generation.
    void start();
    bool update() override;
    /// The result's entries.
    ObjectList list{ObjectList::Order::commonest};
    [[nodiscard]] const CensusEntry& entry_of(const std::string& apgcode) const {
        return *std::ranges::find(result()->entries, apgcode, &CensusEntry::apgcode);
    }
    /// Selects an object of this kind and brings it into view: another with each call.
    void find_next(const CensusEntry& entry);

private:
    /// How many objects of each kind have been visited.
    std::map<std::string, std::size_t> visits_;
};

/// Names the objects in view, and keeps up as the cells change.
class ObjectLabels {
public:
    struct Label {
        Rect cells;
        std::string name;
    };

    /// Call in each frame. The largest object comes first.
    [[nodiscard]] const std::vector<Label>& update(Workspace& workspace);
    [[nodiscard]] bool busy() const { return job_.active(); }
    void forget();

private:
    /// The world's revision and the region that were last asked about.
    std::pair<std::uint64_t, Rect> asked_;
    std::vector<Label> labels_;
    Job<std::vector<Label>> job_;
};

} // namespace tessera
