#pragma once

#include "games/controller.hpp"
#include "support/stopwatch.hpp"
#include "ui/games/stage.hpp"
#include "ui/shell/tab.hpp"

namespace tessera::ui {

/// What the tabs of both games have in common: the layout, keys, sharing and saving. A game adds
/// its board, its scores and its own controls.
template <class Kind>
class GameTab : public Tab {
public:
    [[nodiscard]] std::string_view name() const final { return wording_.title; }
    [[nodiscard]] CommandScope scope() const final { return CommandScope::games; }
    [[nodiscard]] std::vector<HelpLine> gestures() const final { return wording_.moves; }
    void draw(Box area) final;
    void draw_menu() final;
    void on_command(Command command, const KeyPress& press) override;
    void idle() final;
    void save() final;

protected:
    using Controller = games::Controller<Kind>;

    struct Wording {
        std::string_view title;
        /// The game's name in the state store.
        std::string piece;
        std::string_view new_game;
        std::string_view autoplay;
        std::string_view autoplay_tip;
        /// The ways to move that the games do not share.
        std::vector<HelpLine> moves;
    };

    GameTab(Services services, Wording wording);

    /// Draws the board and acts on the pointer.
    virtual void draw_board(const BoardLayout& layout) = 0;
    [[nodiscard]] virtual std::vector<Tally> tallies() const = 0;
    [[nodiscard]] virtual Banner banner() = 0;
    /// The side panel, between the common controls at its top and its foot.
    virtual void draw_controls() = 0;
    virtual void on_arrow(games::Direction direction, bool shift) = 0;

    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] const games::Session<Kind>& session() const { return controller_.session(); }
    [[nodiscard]] const typename Kind::Game& game() const { return controller_.game(); }

    void new_game();
    void switch_to(const typename Kind::Mode& mode);
    /// How long a tile takes to move: less while the computer plays fast, and 0 without animation.
    [[nodiscard]] double move_duration() const;
    /// The caption of a result, which says so if it can set no record.
    [[nodiscard]] std::string result_caption(std::string_view name) const;

private:
    void catch_up();
    void draw_stage(const Box& area);
    void draw_common_controls();

    void toggle_autoplay();
    void copy_seed();
    void copy_position();
    /// Starts the deal that `text` describes, or returns what is wrong with it.
    [[nodiscard]] std::string load(std::string_view text);

    Services services_;
    Wording wording_;
    Controller controller_;
    Stopwatch since_advance_;
    /// When the confetti was thrown, on ImGui's clock.
    std::optional<double> celebrated_at_;
    std::string typed_deal_;
    std::string typed_fault_;
};

/// A slider over a few values, each shown with `unit` after it.
void stepped_slider(std::string_view label, int& value, std::span<const int> values,
                    std::string_view unit);

} // namespace tessera::ui
