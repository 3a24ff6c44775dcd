#pragma once

#include "workspace/building/copies.hpp"
#include "workspace/workspace.hpp"

namespace tessera {

/// Finds the copies of the selection in the background, and keeps them until the world changes.
class Finder {
public:
    explicit Finder(Workspace& workspace) : workspace_{workspace} {}

    /// Pauses the world.
    void start();
    /// Call in each frame.
    void update();
    [[nodiscard]] std::optional<double> progress() const { return job_.progress(); }
    /// Ends the search, or drops what it found.
    void cancel();

    /// Null until they have been found.
    [[nodiscard]] const Copies* copies() const { return result_.copies.get(); }
    /// Selects the copy that is so many after the last one visited, and brings it into view.
    void visit(int steps);
    /// Takes all the copies out, and puts `other` in their places. It may be empty.
    void replace_by(Cells other);

private:
    struct Result {
        std::shared_ptr<const Copies> copies;
        /// Of the world that they are in.
        std::uint64_t revision = 0;
    };

    Workspace& workspace_;
    Job<Result> job_;
    Result result_;
    std::optional<Coordinate> visited_;
};

} // namespace tessera
