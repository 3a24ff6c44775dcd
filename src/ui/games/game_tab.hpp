#pragma once

#include "games/controller.hpp"
#include "support/stopwatch.hpp"
#include "ui/games/results_dialog.hpp"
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
    void open_link(const Link& link, bool at_launch) final;
    void idle() final;
    void save() override;
    [[nodiscard]] std::string summary() const override;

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
        /// Of the table of results: a column for each of record_cells, and the mean of the points.
        std::array<std::string_view, 2> record_columns;
        std::string_view mean;
    };

    GameTab(Services services, Wording wording);

    /// Draws the board and acts on the pointer.
    virtual void draw_board(const BoardLayout& layout) = 0;
    [[nodiscard]] virtual std::vector<Tally> tallies() const = 0;
    [[nodiscard]] virtual Banner banner() = 0;
    /// Nothing while the game goes on.
    [[nodiscard]] virtual std::optional<Ending> ending() = 0;
    virtual void draw_dialogs() = 0;
    [[nodiscard]] virtual std::array<std::string, 2>
    record_cells(const typename Kind::Record& record) const = 0;
    /// For people: "Standard, 4×4".
    [[nodiscard]] virtual std::string mode_name(const typename Kind::Mode& mode) const = 0;
    /// The side panel, between the common controls at its top and its foot.
    virtual void draw_controls() = 0;
    virtual void on_arrow(games::Direction direction, bool shift) = 0;

    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] const games::Session<Kind>& session() const { return controller_.session(); }
    [[nodiscard]] const typename Kind::Game& game() const { return controller_.game(); }

    [[nodiscard]] const Services& services() const { return services_; }

    void new_game();
    void restart();
    void switch_to(const typename Kind::Mode& mode);
    /// How long a tile takes to move: less while the computer plays fast, and 0 without animation.
    [[nodiscard]] double move_duration() const;
    /// The caption of a result, which says so if it can set no record.
    [[nodiscard]] std::string result_caption(std::string_view name) const;

private:
    void catch_up();
    void draw_stage(const Box& area);
    void draw_common_controls();

    /// The game's own banner, unless something common to both games is more pressing.
    [[nodiscard]] Banner present_banner();
    [[nodiscard]] ResultsPage results_page();
    void draw_share_menu();

    /// Goes on with a deal if it has been begun, and else begins it.
    void take_up(const typename Kind::Deal& deal);
    void play_daily();
    /// For a key that may have been hit by accident: asks first if the game could still set a
    /// record.
    void ask_for_help(Command command);
    void give_help(Command command);

    void copy_seed();
    void copy_position();
    void copy_link();
    /// Starts the deal that `text` describes, or returns what is wrong with it.
    [[nodiscard]] std::string load(std::string_view text);

    Services services_;
    Wording wording_;
    Controller controller_;
    Stopwatch since_advance_;
    /// When the confetti was thrown, on ImGui's clock.
    std::optional<double> celebrated_at_;
    std::optional<double> ended_at_;
    /// The help that a key asked for, and after how many moves.
    std::optional<std::pair<Command, std::size_t>> unconfirmed_;
    /// A new game has just replaced an unfinished one.
    bool offers_way_back_ = false;
    bool results_open_ = false;
    std::string typed_deal_;
    std::string typed_fault_;
};

/// A caption and the value with its unit, over a track with a stop for each of a few values.
void stepped_slider(std::string_view name, std::string_view caption, int& value,
                    std::span<const int> values, std::string_view unit);

} // namespace tessera::ui
