#include "games/slide/session.hpp"
#include "ui/games/board_gestures.hpp"
#include "ui/games/game_tab.hpp"
#include "ui/games/game_tabs.hpp"
#include "ui/games/goal_editor.hpp"
#include "ui/games/slide_board.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace tessera::ui {
namespace {

namespace slide = games::slide;

std::string clock_text(double seconds) {
    const auto whole = static_cast<std::int64_t>(seconds);
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string count_of_steps(std::int64_t steps) {
    return fmt::format("{} step{}", with_commas(steps), steps == 1 ? "" : "s");
}

void expose_tiles(std::string_view name, const Box& box, const games::Board& board) {
    expose(name, box, fmt::format("{}", fmt::join(board.tiles(), " ")));
}

class SlideTab final : public GameTab<slide::Kind> {
public:
    explicit SlideTab(Services services)
        : GameTab{services,
                  {.title = "Slide",
                   .piece = "slide",
                   .new_game = "New deal",
                   .autoplay = "Solve",
                   .autoplay_tip = "Watch a solution from here. The game then sets no record.",
                   .moves = {{"Click", "Slide a tile"},
                             {"Drag", "Slide a tile that way"},

                             {"Shift+arrows", "Slide a tile into the gap without a dot"}}}} {}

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
        board_.draw(layout, game().board, game().mode.goal, move_duration() * (shuffling ? 4 : 1));
        if (!game().over()) {
            draw_marks(layout);
        }
        expose_tiles("board", layout.frame(), game().board);
        if (controller().clock_running()) {
            redraw_after(1 - std::fmod(session().match().seconds, 1));
        }
    }

    /// The tile under the pointer, the gap that the keys fill, and the hint.
    void draw_marks(const BoardLayout& layout) {
        if (ImGui::IsItemHovered()) {
            const slide::Move move = click_move(game(), layout.cell_at(ImGui::GetMousePos()));
            if (move.from != move.to) {
                outline_tile(layout.tile(move.from), faded(colour::text, 0.6F), px(2));
            }
        }
        if (controller().coach().playing()) {
            return;
        }
        if (game().board.count(0) > 1) {
            ImGui::GetWindowDrawList()->AddCircleFilled(layout.tile(game().active_gap).centre(),
                                                        layout.pitch() / 16,
                                                        colour::control_hovered, 20);
        }
        if (const auto rest = controller().coach().rest(); !rest.empty()) {
            const auto [from, to] = rest.front();
            const auto* const way =
                std::ranges::find(games::directions, to - from, [&](auto direction) {
                    return game().board.shape().stride(direction);
                });
            outline_tile(layout.tile(from), colour::accent, std::max(px(3), layout.pitch() / 20));
            draw_pointer(layout.tile(to).centre(), layout.pitch() / 4, *way);
        }
    }

    std::vector<Tally> tallies() const override {
        const auto record = session().record();
        return {{"Steps", std::to_string(game().steps),
                 game().mode.strict ? fmt::format("Steps of {}", slide::step_limit) : ""},
                {"Time", clock_text(session().match().seconds), result_caption("Time")},
                {"Best", record
                             ? fmt::format("{}  /  {}", record->steps, clock_text(record->seconds))
                             : "-"}};
    }

    Banner banner() override {
        const Banner::Offer again{"Deal again", [this] { new_game(); }};
        if (editor_) {
            return {"Click two cells to swap them.",
                    colour::text,
                    {{"Use this goal", [this] { adopt_own_goal(); }},
                     {"Cancel", [this] { editor_.reset(); }}}};
        }
        if (game().lost()) {
            return {fmt::format("Out of steps: the limit is {}.", slide::step_limit),
                    colour::problem,
                    {again}};
        }
        if (game().won()) {
            const auto record = session().record();
            const bool best =
                !session().match().assisted && record && record->steps == game().steps;
            return {fmt::format("Solved in {}{}!", count_of_steps(game().steps),
                                best ? ", your best" : ""),
                    colour::accent,
                    {again}};
        }
        if (controller().coach().has_helped()) {
            return solution_banner();
        }
        if (slide::closing_drag(game().mode.goal)) {
            return {"Slide the tiles to match the goal. Its last move needs a drag or a key."};
        }
        return {game().mode.strict
                    ? "Slide the tiles to match the goal. Every click costs a step, so aim well."
                    : "Slide the tiles to match the goal. Click, drag or use the arrow keys."};
    }

    Banner solution_banner() {
        const slide::Coach& coach = controller().coach();
        const std::int64_t length = std::ssize(coach.rest());
        const bool too_long = game().mode.strict && game().steps + length > slide::step_limit;
        const slide::Move next = coach.rest().front();
        const std::string hint =
            coach.playing() ? ""
                            : fmt::format("{} {}  ·  ",
                                          click_move(game(), next.from) == next ? "Click" : "Drag",
                                          game().board[next.from]);
        return {fmt::format("{}{} to go: {}{}.", hint, count_of_steps(length),
                            coach.optimal() ? "optimal" : "the shortest way found",
                            too_long ? ", but past the limit" : ""),
                too_long ? colour::problem : colour::accent};
    }

    void draw_controls() override {
        stepped_slider("Think for", controller().preferences().solve_seconds,
                       games::solve_time_choices, " s");
        tooltip("How long Solve may look for a shorter solution");
        heading("Puzzle");
        draw_preset_choice();
        draw_custom_puzzle();
        draw_goal_choice();

        // The picture takes the height that the panel's last control leaves.
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const float height = room.y - ImGui::GetScrollY() - px(40);
        const games::BoardShape shape = game().board.shape();
        const float tallest = room.x * std::min(1.0F, static_cast<float>(shape.height) /
                                                          static_cast<float>(shape.width));
        ImGui::Dummy({room.x, std::min(std::max(height, px(120)), tallest)});
        draw_goal({last_item(), shape}, game().mode.goal);
        expose_tiles("goal", last_item(), game().mode.goal);
    }

    void draw_preset_choice() {
        const games::Board& goal = game().mode.goal;
        std::array<std::string_view, slide::presets.size()> names;
        std::ranges::transform(slide::presets, names.begin(), &slide::Preset::name);
        const auto* const current = std::ranges::find_if(slide::presets, [&](const auto& preset) {
            return preset.shape == goal.shape() && preset.gaps == goal.count(0);
        });
        if (auto chosen = static_cast<int>(current - slide::presets.data());
            segmented(names, chosen)) {
            const slide::Preset& preset = slide::presets.at(chosen);
            switch_to(resized(game().mode, preset.shape, preset.gaps));
        }
    }

    void draw_custom_puzzle() {
        games::BoardShape shape = game().board.shape();
        const int gaps = game().board.count(0);
        const std::string summary =
            fmt::format("{}×{}, {}{}…", shape.width, shape.height,
                        gaps == 1 ? "one gap" : "two gaps", game().mode.strict ? ", strict" : "");
        const bool opened = button(
            summary,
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
    BoardGestures gestures_;
    std::optional<GoalEditor> editor_;
};

} // namespace

std::unique_ptr<Tab> make_slide_tab(Services services) {
    return std::make_unique<SlideTab>(services);
}

} // namespace tessera::ui
