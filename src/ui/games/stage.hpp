#pragma once

// What stands around a game's board: a scoreboard above it and a banner below.

#include "ui/games/board_layout.hpp"
#include "ui/widgets/theme.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tessera::ui {

/// In an upright phone the panel is under the board, and only its top shows.
[[nodiscard]] bool panel_below();
/// Takes the place of the panel out of `area`.
[[nodiscard]] Box cut_game_panel(Box& area);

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
    /// Shown after the value.
    std::string suffix;
    std::string tip;
};

void draw_scoreboard(Box box, const std::vector<Tally>& tallies, ImU32 background = colour.popup);

/// A line or two about the state of play. It has its own place, so it never hides the board.
struct Banner {
    struct Offer {
        std::string_view label;
        std::function<void()> accept;
        std::string_view shortcut;
    };

    std::string words;
    ImU32 ink = colour.muted;
    /// Buttons, the likeliest first.
    std::vector<Offer> offers;
    std::optional<double> progress;
};

void draw_banner(const Box& box, const Banner& banner);

/// How a game came out. It lies over the board.
struct Ending {
    std::string headline;
    /// The result in large type.
    std::string result;
    std::string detail;
    /// Empty unless the game set a record.
    std::string new_best;
    /// How it compares: with par, or with the last few games.
    std::string comparison;
    /// Enter accepts the first.
    std::vector<Banner::Offer> offers;
    /// The board is worth seeing, so it is not dimmed.
    bool shows_board = false;
};

/// Dims the board and puts a card on it, `seconds` after the end. True if the player closes it.
[[nodiscard]] bool draw_ending(const BoardLayout& board, const Ending& ending, double seconds);

/// Stands in for a board that is hidden. True if it is clicked.
[[nodiscard]] bool draw_pause(const BoardLayout& board);

/// A caption and the value with its unit, over a track with a stop for each of a few values.
void stepped_slider(std::string_view name, std::string_view caption, int& value,
                    std::span<const int> values, std::string_view unit);

/// A bar that is filled `fraction` of the way.
void draw_gauge(Box box, float fraction, ImU32 ink);

} // namespace tessera::ui
