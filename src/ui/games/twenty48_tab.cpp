#include "ui/games/board_gestures.hpp"
#include "ui/games/direction_pad.hpp"
#include "ui/games/game_tab.hpp"
#include "ui/games/game_tabs.hpp"
#include "ui/games/twenty48_board.hpp"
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
                  {.title = "2048",
                   .piece = "2048",
                   .new_game = "New game",
                   .autoplay = "Autoplay",
                   .autoplay_tip = "Let the computer play. The game then sets no record.",
                   .moves = {{"Drag", "Swipe the tiles that way"}}}} {}

private:
    void on_arrow(games::Direction direction, bool /*shift*/) override {
        controller().play(direction);
    }

    void draw_board(const BoardLayout& layout) override {
        if (const auto gesture = gestures_.read(layout); gesture && gesture->swipe) {
            controller().play(*gesture->swipe);
        }
        if (const auto change = controller().take_change()) {
            board_.animate(*change, move_duration());
        }
        board_.draw(layout, game());
        if (const auto best = hinted_move()) {
            const Box& frame = layout.frame();
            const float radius = std::max(px(18), frame.width() / 22);
            draw_pointer(frame.centre() + unit_step(*best) * (frame.width() / 2 - radius), radius,
                         *best);
        }
        expose("board", layout.frame(),
               fmt::format("{}", fmt::join(twenty48::face_values(game().board), " ")));
    }

    std::vector<Tally> tallies() const override {
        const twenty48::Record record = session().record().value_or(twenty48::Record{});
        return {{"Score", tally_text(game().score), result_caption("Score")},
                {"Best", tally_text(record.score)},
                {"Best tile", record.tile > 0 ? std::to_string(record.tile) : "-"}};
    }

    Banner banner() override {
        const Banner::Offer again{"Play again", [this] { new_game(); }};
        if (twenty48::is_lost(game().board)) {
            return {"Game over: no moves are left.",
                    colour::problem,
                    {again, {"Take back", [this] { controller().undo(); }}}};
        }
        if (controller().celebrating()) {
            return {"You made 2048!",
                    colour::accent,
                    {{"Keep going", [this] { controller().keep_going(); }}, again}};
        }
        if (const auto best = hinted_move()) {
            return {fmt::format("Slide {}.", games::name(*best)), colour::accent};
        }
        if (controller().coach().playing()) {
            return {"The computer is playing. Make a move to take over."};
        }
        const int aim = std::max<int>(twenty48::winning_rank, twenty48::top_rank(game().board) + 1);
        return {fmt::format("Use the arrow keys or swipe. Join equal tiles to make {}.",
                            twenty48::face_value(static_cast<games::Tile>(aim)))};
    }

    void draw_controls() override {
        if (const auto direction = direction_pad(controller().coach().advice())) {
            controller().play(*direction);
        }
        twenty48::Mode mode = session().mode();
        heading("Rules");
        auto rules = static_cast<int>(mode.rules);
        segmented(std::array<std::string_view, 2>{"Standard", "Cascade"}, rules);
        mode.rules = static_cast<twenty48::Rules>(rules);
        note(mode.rules == twenty48::Rules::standard
                 ? "A tile merges once a move. After each move, one new 2 or 4 appears."
                 : "Merges chain: 2 2 2 2 makes 8. Each key press may turn any empty cell into a "
                   "2.");

        heading("Size");
        int size = mode.size - twenty48::min_size;
        segmented(std::array<std::string_view, 6>{"3×3", "4×4", "5×5", "6×6", "7×7", "8×8"}, size);
        mode.size = size + twenty48::min_size;
        note("Each size and set of rules keeps its own game and its own best score.");
        if (mode != session().mode()) {
            switch_to(mode);
        }
    }

    std::optional<games::Direction> hinted_move() {
        const auto& advice = controller().coach().advice();
        return advice ? std::optional{advice->candidates.front().direction} : std::nullopt;
    }

    Twenty48Board board_;
    BoardGestures gestures_;
};

} // namespace

std::unique_ptr<Tab> make_twenty48_tab(Services services) {
    return std::make_unique<Twenty48Tab>(services);
}

} // namespace tessera::ui
