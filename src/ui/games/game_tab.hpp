#pragma once

#include "games/controller.hpp"
#include "support/stopwatch.hpp"
#include "ui/games/daily_dialog.hpp"
#include "ui/games/replay_dialog.hpp"
#include "ui/games/results_dialog.hpp"
#include "ui/games/stage.hpp"
#include "ui/shell/tab.hpp"

namespace tessera::ui {

/// What the tabs of both games have in common: the layout, keys, sharing and saving. A game adds
/// its board, its scores and its own controls.
template <class Kind>
class GameTab : public Tab {
public:
    [[nodiscard]] std::string_view name() const final { return Kind::title; }
    [[nodiscard]] CommandScope scope() const final { return CommandScope::games; }
    [[nodiscard]] std::vector<HelpLine> gestures() const final { return wording_.moves; }
    void draw(Box area) final;
    void draw_menu() final;
    void on_command(Command command, const KeyPress& press) override;
    void open_link(const Link& link, bool at_launch) final;
    void idle() final;
    void save() override;
    [[nodiscard]] std::string summary() const override;
    [[nodiscard]] std::string_view primer_name() const final { return "How to play"; }
    bool draw_primer() final;

protected:
    using Controller = games::Controller<Kind>;

    struct Wording {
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
        /// The rules in a few words, for the help.
        std::string_view rules;
    };

    GameTab(Services services, Wording wording);

    /// Draws the board and acts on the pointer.
    virtual void draw_board(const BoardLayout& layout) = 0;
    [[nodiscard]] virtual std::vector<Tally> tallies() const = 0;
    [[nodiscard]] virtual Banner banner() = 0;
    /// Asked only of a game that is over or has just been won.
    [[nodiscard]] virtual Ending ending() = 0;
    virtual void draw_replay(const BoardLayout& layout, games::Replay<Kind>& replay) = 0;
    /// Something else has the board's place.
    [[nodiscard]] virtual bool board_in_use() const { return false; }
    /// Of the last five games, in a game that has one.
    [[nodiscard]] virtual std::string average() const { return {}; }
    virtual void draw_dialogs() = 0;
    [[nodiscard]] virtual std::array<std::string, 2>
    record_cells(const typename Kind::Record& record) const = 0;
    /// The side panel, between the common controls at its top and its foot.
    virtual void draw_controls() = 0;
    /// What it adds to the settings that fold away.
    virtual void draw_settings() {}
    virtual void on_arrow(games::Direction direction, bool shift) = 0;

    [[nodiscard]] Controller& controller() { return controller_; }
    [[nodiscard]] const games::Session<Kind>& session() const { return controller_.session(); }
    [[nodiscard]] const typename Kind::Game& game() const { return controller_.game(); }

    [[nodiscard]] const Services& services() const { return services_; }

    void new_game();
    /// Plays the game back from after so many moves.
    void replay(std::size_t from = 0);
    void switch_to(const typename Kind::Mode& mode);
    /// How long a tile takes to move: less when moves come fast, and 0 without animation.
    [[nodiscard]] double move_duration(bool at_set_speed) const;
    /// The caption of a result, which says so if it can set no record.
    [[nodiscard]] std::string result_caption(std::string_view name) const;

private:
    void catch_up();
    void draw_stage(const Box& area);
    void draw_common_controls();
    void draw_folded_settings();
    void draw_daily_dialog();

    /// The game's own banner, unless something common to both games is more pressing.
    [[nodiscard]] Banner present_banner();
    [[nodiscard]] Banner question_banner(games::Forfeit forfeit);
    /// The game's own ending, with what a day's deal adds.
    [[nodiscard]] Ending present_ending();
    [[nodiscard]] ResultsPage results_page();
    void draw_share_menu();

    void toggle_autoplay();

    void copy_result(games::Day day);
    void copy_seed();
    void copy_position();
    void copy_link();
    [[nodiscard]] std::string link_to_deal(const typename Kind::Deal& deal) const;
    /// Starts the deal that `text` describes, or returns what is wrong with it.
    [[nodiscard]] std::string load(std::string_view text);

    Services services_;
    Wording wording_;
    Controller controller_;
    games::Dailies<Kind> dailies_{controller_.session()};
    DailyDialog daily_dialog_;
    ReplayDialog<Kind> replay_dialog_;
    Stopwatch since_advance_;
    /// When the confetti was thrown, on ImGui's clock.
    std::optional<double> celebrated_at_;
    std::optional<double> ended_at_;
    /// A new game has just replaced an unfinished one.
    bool offers_way_back_ = false;
    bool results_open_ = false;
    std::string typed_deal_;
    std::string typed_fault_;
};

} // namespace tessera::ui
