#include "ui/games/board_gestures.hpp"
#include "ui/games/direction_pad.hpp"
#include "ui/games/game_tab.hpp"
#include "ui/games/game_tabs.hpp"
#include "ui/games/reviews.hpp"
#include "ui/games/twenty48_board.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/ranges.h>

namespace tessera::ui {
namespace {

namespace twenty48 = games::twenty48;

std::string tally_text(std::uint64_t number) {
    return with_commas(static_cast<std::int64_t>(number));
}

class Twenty48Tab final : public GameTab<twenty48::Kind> {
public:
    explicit Twenty48Tab(Services services)
        : GameTab{services,
                  {.piece = "2048",
                   .new_game = "New game",
                   .autoplay = "Autoplay",
                   .autoplay_tip = "Let the computer play. The game then sets no record.",
                   .moves = {{"Drag", "Swipe the tiles that way"}},
                   .record_columns = {"Score", "Top tile"},
                   .mean = "Mean score",
                   .rules =
                       "Every move slides all the tiles to one side. Two equal tiles that meet "
                       "join into one, and you score its number. Then new tiles appear. Make "
                       "2048 before the board fills up; it helps to keep your largest tile in "
                       "a corner."}} {}

private:
    void on_arrow(games::Direction direction, bool /*shift*/) override {
        controller().play(direction);
    }

    void draw_board(const BoardLayout& layout) override {
        if (const auto gesture = gestures_.read(layout); gesture && gesture->swipe) {
            controller().play(*gesture->swipe);
        }
        if (const auto change = controller().take_change()) {
            board_.animate(*change, move_duration(controller().coach().playing()));
        }
        board_.draw(layout, game());
        if (const auto best = hinted_move()) {
            draw_slide_pointer(layout.frame(), *best);
        }
        expose("board", layout.frame(),
               fmt::format("{}", fmt::join(twenty48::face_values(game().board), " ")));
    }

    void draw_replay(const BoardLayout& layout, games::Replay<twenty48::Kind>& shown) override {
        if (const auto change = shown.take_change()) {
            replay_board_.animate(*change, change->move ? move_duration(true) : 0);
        }
        replay_board_.draw(layout, shown.game());
    }

    std::vector<Tally> tallies() const override {
        const twenty48::Record record = session().record().value_or(twenty48::Record{});
        return {{"Score", tally_text(game().score), result_caption("Score")},
                {"Moves", tally_text(session().match().history.played())},
                {"Best", tally_text(record.score), "Record score"},
                {"Record tile", record.tile > 0 ? std::to_string(record.tile) : "-"}};
    }

    Ending ending() override {
        const bool lost = twenty48::is_lost(game().board);
        const auto& match = session().match();
        Ending end{.headline = lost ? "Game over: no moves left." : "You made 2048!",
                   .result = tally_text(game().score),
                   .detail =
                       fmt::format("points in {} move{}{}", tally_text(match.history.played()),
                                   match.history.played() == 1 ? "" : "s", result_caption(""))};
        if (!match.assisted &&
            session().record().value_or(twenty48::Record{}).score == game().score &&
            (!match.record_before || match.record_before->score < game().score)) {
            end.new_best = "A new best score!";
        }
        const Banner::Offer again{"New game", [this] { new_game(); }};
        if (lost) {
            end.offers = {again,
                          {"Review", [this] { review_.open(session()); }},
                          {"Replay", [this] { replay(); }},
                          {"Take back", [this] { controller().undo(); }}};
        } else {
            end.offers = {{"Keep going", [this] { controller().keep_going(); }}, again};
        }
        return end;
    }

    void draw_dialogs() override { review_.draw(controller()); }

    std::array<std::string, 2> record_cells(const twenty48::Record& record) const override {
        return {tally_text(record.score), std::to_string(record.tile)};
    }

    Banner banner() override {
        if (controller().celebrating()) {
            return {"You made 2048!",
                    colour.accent,
                    {{"Keep going", [this] { controller().keep_going(); }}}};
        }
        if (const auto best = hinted_move()) {
            return {fmt::format("Slide {}.", games::name(*best)), colour.accent};
        }
        if (controller().coach().playing()) {
            return {"The computer is playing. Make a move to take over."};
        }
        const int aim = std::max<int>(twenty48::winning_rank, twenty48::top_rank(game().board) + 1);
        return {fmt::format("{}. Join equal tiles to make {}.",
                            theme().touch ? "Swipe" : "Use the arrow keys or swipe",
                            twenty48::face_value(static_cast<games::Tile>(aim)))};
    }

    void draw_controls() override {
        twenty48::Mode mode = session().mode();
        heading("Rules");
        segmented(twenty48::rules_labels, mode.rules);
        note(mode.rules == twenty48::Rules::standard
                 ? "A tile merges once a move. After each move, one new 2 or 4 appears."
                 : "Merges chain: 2 2 2 2 makes 8. Each key press may turn any empty cell into a "
                   "2.");

        heading("Size");
        draw_size_choice(mode.shape);
        if (mode != session().mode()) {
            switch_to(mode);
        }
        ImGui::Spacing();
        if (const auto direction = direction_pad(controller().coach().advice())) {
            controller().play(*direction);
        }
    }

    static void draw_size_choice(games::BoardShape& shape) {
        const bool square = shape.width == shape.height;
        if (int chosen = square ? shape.width - twenty48::min_size : -1;
            segmented(std::array<std::string_view, 6>{"3×3", "4×4", "5×5", "6×6", "7×7", "8×8"},
                      chosen)) {
            shape = {chosen + twenty48::min_size, chosen + twenty48::min_size};
        }
        const bool opened =
            button(square ? "Oblong…" : fmt::format("Oblong: {}×{}", shape.width, shape.height),
                   {.tip = "Each size and set of rules keeps its own game and its own best score",
                    .width = fill,
                    .selected = !square,
                    .name = "Oblong"});
        if (const Popover popover{"oblong board", opened, last_item().width()}) {
            slider("Columns", shape.width, twenty48::min_size, twenty48::max_size);
            slider("Rows", shape.height, twenty48::min_size, twenty48::max_size);
        }
    }

    std::optional<games::Direction> hinted_move() {
        const auto& advice = controller().coach().advice();
        return advice ? std::optional{advice->candidates.front().direction} : std::nullopt;
    }

    Twenty48Board board_;
    Twenty48Board replay_board_;
    BoardGestures gestures_;
    Twenty48Review review_;
};

} // namespace

std::unique_ptr<Tab> make_twenty48_tab(Services services) {
    return std::make_unique<Twenty48Tab>(services);
}

} // namespace tessera::ui
