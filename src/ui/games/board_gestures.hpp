#pragma once

#include "ui/games/board_layout.hpp"

namespace tessera::ui {

/// Turns what the pointer does on a board into clicks and swipes.
class BoardGestures {
public:
    struct ClickOrSwipe {
        /// Where the button went down.
        games::Cell cell = 0;
        /// Nothing for a click.
        std::optional<games::Direction> swipe;
    };

    /// Makes the board the current ImGui item. A swipe counts as soon as it is clear, without
    /// waiting for the button, and a press gives one gesture at most.
    [[nodiscard]] std::optional<ClickOrSwipe> read(const BoardLayout& layout);

private:
    std::optional<ImVec2> pressed_at_;
};

} // namespace tessera::ui
