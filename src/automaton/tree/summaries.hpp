#pragma once

#include "automaton/engine.hpp"
#include "automaton/tree/node_store.hpp"

#include <unordered_map>

namespace tessera::tree {

/// What can be said of a node's cells without listing them.
struct Summary {
    Population population = 0;
    /// How many 64x64 squares have cells.
    double chunks = 0;
    Rect bounds;
    State highest_state = 0;
    /// Of those above 0.
    State lowest_state = 0;
};

/// Works out summaries of one store's nodes, each once.
class Summaries {
public:
    explicit Summaries(const NodeStore& store) : store_{&store} {}

    /// Its bounds are in the world's coordinates.
    [[nodiscard]] Summary of(Tree tree);
    /// As Engine::overview gives it.
    [[nodiscard]] std::vector<std::uint8_t> overview(Tree tree, const Viewport& viewport);
    /// How many nodes it knows, which include all those of the trees that it was asked about.
    [[nodiscard]] std::size_t size() const { return known_.size(); }

private:
    /// Its bounds count from the node's corner.
    const Summary& of(int level, NodeId id);
    void draw(int level, NodeId id, Point corner, const Viewport& viewport,
              std::vector<std::uint8_t>& values);

    const NodeStore* store_;
    std::unordered_map<std::uint64_t, Summary> known_;
};

} // namespace tessera::tree
