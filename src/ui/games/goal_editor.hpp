#pragma once

#include "ui/games/board_layout.hpp"

namespace tessera::ui {

/// Lets the player arrange a goal by swapping cells: with a click on each, or a drag between them.
class GoalEditor {
public:
    explicit GoalEditor(const games::Board& goal) : goal_{goal} {}

    [[nodiscard]] const games::Board& goal() const { return goal_; }
    void draw(const BoardLayout& layout);

private:
    void choose(games::Cell cell);

    games::Board goal_;
    std::optional<games::Cell> held_;
};

} // namespace tessera::ui
