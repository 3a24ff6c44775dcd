#pragma once

#include "games/replay.hpp"
#include "support/counts.hpp"
#include "ui/games/stage.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

/// Plays a game back on a board of its own.
template <class Kind>
class ReplayDialog {
public:
    using Replay = games::Replay<Kind>;

    void open(typename Replay::Recording recording, std::size_t from = 0) {
        replay_.emplace(std::move(recording), from);
        open_ = true;
        since_frame_ = {};
    }

    /// `draw_board` takes a BoardLayout and the Replay.
    void draw(games::Preferences& preferences, const auto& draw_board) {
        const float side = std::clamp(ImGui::GetIO().DisplaySize.y - px(230), px(120), px(600));
        const Dialog dialog{"Replay", open_, std::max(side, px(400)) + px(40)};
        if (!dialog) {
            return;
        }
        // A wait between frames is no reason to skip moves.
        const double seconds = std::min(std::exchange(since_frame_, {}).seconds(), 0.25);
        replay_->advance(seconds * preferences.moves_per_second);
        const Box room =
            Box::at(ImGui::GetCursorScreenPos(), {ImGui::GetContentRegionAvail().x, side});
        const games::BoardShape shape = replay_->game().board.shape();
        ImGui::Dummy({room.width(), BoardLayout{room, shape}.frame().height()});
        draw_board(BoardLayout{last_item(), shape}, *replay_);
        draw_controls();
        stepped_slider("Replay speed", "Speed", preferences.moves_per_second, games::speed_choices,
                       " moves/s");
        if (replay_->playing()) {
            redraw_after(std::min(0.1, 0.5 / preferences.moves_per_second));
        }
    }

private:
    void draw_controls() {
        auto played = static_cast<int>(replay_->played());
        const auto length = static_cast<int>(replay_->length());
        const bool playing = replay_->playing();
        if (button(playing ? "Pause" : "Play", {.icon = playing ? icons::pause : icons::play,
                                                .primary = true,
                                                .icon_only = true,
                                                .name = "Play back"})) {
            replay_->toggle();
        }
        prefer_focus();
        ImGui::SameLine();
        if (icon_button(icons::step_back, "Move back", {.enabled = played > 0})) {
            replay_->seek(replay_->played() - 1);
        }
        ImGui::SameLine(0, 0);
        if (icon_button(icons::step, "Move on", {.enabled = played < length})) {
            replay_->seek(replay_->played() + 1);
        }
        ImGui::SameLine();
        const std::string all = " / " + with_commas(length);
        const float counter = 2 * text_size(all).x;
        if (notched_track("Move", played, 0, length, ImGui::GetContentRegionAvail().x - counter)) {
            replay_->seek(static_cast<std::size_t>(played));
        }
        ImGui::SameLine();
        label(with_commas(played) + all, colour.muted);
        expose_value("replayed", std::to_string(played));
    }

    bool open_ = false;
    std::optional<Replay> replay_;
    Stopwatch since_frame_;
};

} // namespace tessera::ui
