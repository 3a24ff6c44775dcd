#include "games/slide/session.hpp"
#include "ui/games/board_gestures.hpp"
#include "ui/games/game_tab.hpp"
#include "ui/games/game_tabs.hpp"
#include "ui/games/goal_editor.hpp"
#include "ui/games/reviews.hpp"
#include "ui/games/tile_picture.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace tessera::ui {
namespace {

namespace slide = games::slide;

using slide::clock_text;

std::string count_of_steps(std::int64_t steps) {
    return games::count_of(steps, slide::Kind::unit);
}

std::string strict_rule() {
    return fmt::format("Every {} costs a step, and you have {} steps.",
                       theme().touch ? "tap" : "click", slide::step_limit);
}

void expose_tiles(std::string_view name, const Box& box, const games::Board& board) {
    expose(name, box, fmt::format("{}", fmt::join(board.tiles(), " ")));
}

class SlideTab final : public GameTab<slide::Kind> {
public:
    SlideTab(Services services, LivePicture* world)
        : GameTab{services,
                  {.piece = "slide",
                   .new_game = "New deal",
                   .autoplay = "Solve",
                   .autoplay_tip = "Watch a solution from here. The game then sets no record.",
                   .moves = {{"Click", "Slide a tile"},
                             {"Drag", "Slide a tile that way"},
                             {"Shift+arrows", "Slide a tile into the gap without a dot"}},
                   .record_columns = {"Steps", "Time"},
                   .mean = "Mean steps",
                   .rules =
                       "Slide tiles into the gaps until the board matches the goal in the "
                       "panel. A tile has the colour of the row that it belongs in, and a tick "
                       "once it is home. Finish the top row first, and work downwards."}},
          tiles_{services, world} {}

    void save() override {
        GameTab::save();
        tiles_.save();
    }

    void on_command(Command command, const KeyPress& press) override {
        if (!editor_) {
            GameTab::on_command(command, press);
        } else if (command == Command::autoplay) {
            adopt_own_goal();
        } else if (command == Command::stop_computer) {
            editor_.reset();
        }
    }

private:
    void on_arrow(games::Direction direction, bool shift) override {
        if (const auto move = key_move(game(), direction, shift)) {
            controller().play(*move);
        }
    }

    void draw_board(const BoardLayout& layout) override {
        // Anything else that the player asks for leaves the editor.
        const auto change = controller().take_change();
        if (change || controller().coach().progress() || controller().coach().has_helped()) {
            editor_.reset();
        }
        if (editor_) {
            editor_->draw(layout);
            expose_tiles("board", layout.frame(), editor_->goal());
            return;
        }
        if (const auto gesture = gestures_.read(layout)) {
            controller().play(gesture->swipe ? drag_move(game(), gesture->cell, *gesture->swipe)
                                             : click_move(game(), gesture->cell));
        }
        const bool shuffling = change && !change->move;
        picture_ = tiles_.picture_for(layout.frame());
        board_.draw(layout, game().board, game().mode.goal,
                    move_duration(controller().coach().playing()) * (shuffling ? 4 : 1), picture_);
        if (!game().over()) {
            draw_marks(layout);
        } else if (game().won() && picture_) {
            draw_whole_picture(layout, *picture_);
        }
        expose_tiles("board", layout.frame(), game().board);
        if (controller().clock_running()) {
            redraw_after(0.1 - std::fmod(session().match().seconds, 0.1));
        }
    }

    void draw_replay(const BoardLayout& layout, games::Replay<slide::Kind>& shown) override {
        replay_board_.draw(layout, shown.game().board, shown.game().mode.goal, move_duration(true),
                           picture_);
    }

    bool board_in_use() const override { return editor_.has_value(); }

    /// The tile under the pointer, the gap that the keys fill, and the hint.
    void draw_marks(const BoardLayout& layout) {
        if (ImGui::IsItemHovered()) {
            const slide::Move move = click_move(game(), layout.cell_at(ImGui::GetMousePos()));
            if (move.from != move.to) {
                outline_tile(layout.tile(move.from), faded(colour.text, 0.6F), px(2));
            }
        }
        if (controller().coach().playing()) {
            return;
        }
        if (game().board.count(0) > 1 && !theme().touch) {
            ImGui::GetWindowDrawList()->AddCircleFilled(layout.tile(game().active_gap).centre(),
                                                        layout.pitch() / 14,
                                                        faded(colour.muted, 0.7F), 20);
        }
        if (const auto rest = controller().coach().rest(); !rest.empty()) {
            const auto [from, to] = rest.front();
            const auto way = std::ranges::find(games::directions, to - from, [&](auto direction) {
                return game().board.shape().stride(direction);
            });
            outline_tile(layout.tile(from), colour.text, std::max(px(3), layout.pitch() / 20));
            draw_pointer(layout.tile(to).centre(), layout.pitch() / 4, *way);
        }
    }

    std::vector<Tally> tallies() const override {
        const auto record = session().record();
        Tally steps{"Steps", std::to_string(game().steps)};
        if (game().mode.strict) {
            steps.caption = "Steps / limit";
            steps.suffix = fmt::format(" / {}", slide::step_limit);
            steps.tip = strict_rule();
        }
        return {steps,
                {"Time", clock_text(session().match().seconds), result_caption("Time")},
                {"Best", record ? std::to_string(record->steps) : "-", "Record steps"},
                {"Record time", record ? clock_text(record->seconds) : "-"}};
    }

    std::string average() const override {
        const auto mean = slide::average_of_five(session().results());
        return mean ? slide::Kind::describe(*mean) : "";
    }

    Ending ending() override {
        Ending end{.offers = {{"New deal", [this] { new_game(); }},
                              {"Review", [this] { review_.open(session()); }},
                              {"Replay", [this] { replay(); }}}};
        if (game().lost()) {
            int home = 0;
            for (games::Cell cell = 0; cell < game().board.area(); ++cell) {
                home +=
                    game().board[cell] != 0 && game().board[cell] == game().mode.goal[cell] ? 1 : 0;
            }
            end.headline = fmt::format("All {} steps are used.", slide::step_limit);
            end.result = fmt::format("{} of {}", home, game().board.area() - game().board.count(0));
            end.detail =
                fmt::format("tiles were home when step {} lost the deal", slide::step_limit + 1);
            return end;
        }
        end.headline = fmt::format("Solved in {}!", count_of_steps(game().steps));
        end.result = clock_text(session().match().seconds);
        end.detail = session().match().computer_moved ? "with moves by the computer"
                                                      : result_caption("your time");
        end.new_best = new_best();
        end.shows_board = tiles_.chosen();
        return end;
    }

    std::string new_best() const {
        const auto& match = session().match();
        const auto record = session().record();
        if (match.assisted || !record) {
            return "";
        }
        const auto& before = match.record_before;
        const bool fewest =
            record->steps == game().steps && (!before || game().steps < before->steps);
        const bool fastest =
            record->seconds == match.seconds && (!before || match.seconds < before->seconds);
        if (fewest) {
            return fastest ? "Your fewest steps and best time!" : "Your fewest steps!";
        }
        return fastest ? "Your best time!" : "";
    }

    void draw_dialogs() override {
        if (const auto from = review_.draw(controller())) {
            replay(*from);
        }
        tiles_.draw_dialog();
    }

    std::array<std::string, 2> record_cells(const slide::Record& record) const override {
        return {with_commas(record.steps), clock_text(record.seconds)};
    }

    Banner banner() override {
        if (editor_) {
            return {"Click two cells to swap them.",
                    colour.text,
                    {{"Use this goal", [this] { adopt_own_goal(); }},
                     {"Cancel", [this] { editor_.reset(); }}}};
        }
        if (controller().coach().has_helped()) {
            return solution_banner();
        }
        if (session().untouched() && game().mode == slide::Mode{}) {
            return {strict_rule() + "\nForty is the hardest. New to sliding puzzles?",
                    colour.text,
                    {{"Start with 8", [this] { choose_preset(1); }},
                     {"Or 15", [this] { choose_preset(2); }}}};
        }
        if (slide::closing_drag(game().mode.goal)) {
            return {"Slide the tiles to match the goal. Its last move needs a drag or a key."};
        }
        const char* ways = theme().touch ? "Tap or drag them." : "Click, drag or use the arrows.";
        return {fmt::format(
            "Slide the tiles to match the goal. {}{}", game().mode.strict ? strict_rule() : ways,
            game().board.count(0) > 1 && !theme().touch
                ? "\nArrow keys fill the gap with the dot, and Shift+arrows the other."
                : "")};
    }

    Banner solution_banner() {
        const slide::Coach& coach = controller().coach();
        const std::int64_t length = std::ssize(coach.rest());
        const bool too_long = game().mode.strict && game().steps + length > slide::step_limit;
        const slide::Move next = coach.rest().front();
        const char* click = theme().touch ? "Tap" : "Click";
        const std::string hint =
            coach.playing()
                ? ""
                : fmt::format("{} {}  ·  ", click_move(game(), next.from) == next ? click : "Drag",
                              game().board[next.from]);
        return {fmt::format("{}{} to go: {}{}.", hint, count_of_steps(length),
                            coach.optimal() ? "optimal" : "the shortest way found",
                            too_long ? ", but past the limit" : ""),
                too_long ? colour.problem : colour.accent};
    }

    void draw_settings() override {
        stepped_slider("Think for", "Solve thinks for", controller().preferences().solve_seconds,
                       games::solve_time_choices, " s");
    }

    void draw_controls() override {
        if (panel_below()) {
            draw_goal_picture(0);
        }
        heading("Puzzle");
        ImGui::SameLine();
        text(puzzle_name(game().mode), colour.muted);
        draw_preset_choice();
        draw_custom_puzzle();
        draw_goal_choice();
        tiles_.draw_controls();
        if (!panel_below()) {
            // It takes the height that the settings leave.
            draw_goal_picture(ImGui::GetContentRegionAvail().y - ImGui::GetScrollY() -
                              px(session().preferences.unfolded ? 170 : 40));
        }
    }

    void draw_goal_picture(float height) {
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const games::BoardShape shape = game().board.shape();
        const float tallest = room.x * std::min(1.0F, static_cast<float>(shape.height) /
                                                          static_cast<float>(shape.width));
        ImGui::Dummy({room.x, std::min(std::max(height, px(120)), tallest)});
        draw_goal({last_item(), shape}, game().mode.goal,
                  tiles_.chosen() ? picture_ : std::nullopt);
        expose_tiles("goal", last_item(), game().mode.goal);
    }

    void draw_preset_choice() {
        const games::Board& goal = game().mode.goal;
        std::array<std::string_view, slide::presets.size()> names;
        std::ranges::transform(slide::presets, names.begin(), &slide::Preset::name);
        const auto current = std::ranges::find_if(slide::presets, [&](const auto& preset) {
            return preset.shape == goal.shape() && preset.gaps == goal.count(0);
        });
        if (auto chosen = static_cast<int>(current - slide::presets.begin());
            segmented(names, chosen)) {
            choose_preset(chosen);
        }
    }

    void choose_preset(int index) {
        const slide::Preset& preset = slide::presets.at(index);
        switch_to(resized(game().mode, preset.shape, preset.gaps));
    }

    void draw_custom_puzzle() {
        games::BoardShape shape = game().board.shape();
        const int gaps = game().board.count(0);
        const bool opened = button(
            "Custom…",
            {.tip = "Choose the size, the gaps and the counting", .width = fill, .name = "Custom"});
        const Popover popover{"custom puzzle", opened, last_item().width()};
        if (!popover) {
            return;
        }
        slider("Columns", shape.width, slide::min_side, games::max_side);
        slider("Rows", shape.height, slide::min_side, games::max_side);
        int extra_gaps = gaps - 1;
        segmented(std::array<std::string_view, 2>{"One gap", "Two gaps"}, extra_gaps);
        if (shape != game().board.shape() || extra_gaps + 1 != gaps) {
            switch_to(resized(game().mode, shape, extra_gaps + 1));
        }
        if (slide::Mode mode = game().mode; toggle("Strict counting", mode.strict)) {
            switch_to(mode);
        }
        note(fmt::format("Every click costs a step, even one that moves nothing, and you have {}. "
                         "Without it, a click can slide a whole run of tiles.",
                         slide::step_limit));
    }

    void draw_goal_choice() {
        constexpr std::array<std::string_view, 5> labels{"Rows", "Columns", "Snake", "Spiral",
                                                         "My own"};
        constexpr int own = labels.size() - 1;
        slide::Mode mode = game().mode;
        const auto order = slide::order_of(mode.goal);
        int chosen = order && !editor_ ? static_cast<int>(*order) : own;
        if (!choice("Goal", labels, chosen)) {
            if (!order && !editor_ && button("Rearrange the goal", {.width = fill})) {
                edit_goal();
            }
        } else if (chosen == own) {
            edit_goal();
        } else {
            mode.goal =
                make_goal(mode.goal.shape(), mode.goal.count(0), static_cast<slide::Order>(chosen));
            switch_to(mode);
        }
    }

    /// Starts from the player's own goal for this board if there is one, in play or on the shelf.
    void edit_goal() {
        controller().stop();
        controller().pause_clock();
        games::Board goal = game().mode.goal;
        for (const slide::Mode& mode : session().shelved_modes()) {
            const bool fits =
                mode.goal.shape() == goal.shape() && mode.goal.count(0) == goal.count(0);
            if (fits && slide::order_of(goal) && !slide::order_of(mode.goal)) {
                goal = mode.goal;
            }
        }
        editor_.emplace(goal);
    }

    void adopt_own_goal() {
        switch_to({editor_->goal(), game().mode.strict});
        editor_.reset();
    }

    SlideBoard board_;
    SlideBoard replay_board_;
    BoardGestures gestures_;
    std::optional<GoalEditor> editor_;
    SlideReview review_;
    TilePicture tiles_;
    /// As the board last showed it.
    std::optional<BoardPicture> picture_;
};

} // namespace

std::unique_ptr<Tab> make_slide_tab(Services services, LivePicture* world) {
    return std::make_unique<SlideTab>(services, world);
}

} // namespace tessera::ui
