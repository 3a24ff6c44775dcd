#pragma once

// What stands around a game's board: a scoreboard above it and a banner below.

#include "ui/games/board_layout.hpp"
#include "ui/widgets/theme.hpp"

#include <functional>
#include <string>
#include <vector>

namespace tessera::ui {

struct Stage {
    /// Divides `area`, with the board as large as it can be.
    [[nodiscard]] static Stage in(Box area, games::BoardShape shape);

    Box scoreboard;
    BoardLayout board;
    Box banner;
};

struct Tally {
    std::string_view name;
    std::string value;
    /// Shown in place of the name, if it is given.
    std::string caption;
};

void draw_scoreboard(Box box, const std::vector<Tally>& tallies);

/// One line about the state of play. It has its own place, so it never hides the board.
struct Banner {
    struct Offer {
        std::string_view label;
        std::function<void()> accept;
    };

    std::string words;
    ImU32 ink = colour::muted;
    /// Buttons, the likeliest first.
    std::vector<Offer> offers;
    std::optional<double> progress;
};

void draw_banner(const Box& box, const Banner& banner);

/// A bar that is filled `fraction` of the way.
void draw_gauge(Box box, float fraction, ImU32 ink);

} // namespace tessera::ui
