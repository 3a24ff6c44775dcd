#include "ui/games/reviews.hpp"

#include "ui/games/stage.hpp"
#include "ui/games/twenty48_board.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

/// Shows the progress of `search`, and moves its answer to `result`. True once that is there.
template <class Result>
bool await_review(Job<Result>& search, Result& result, std::string_view doing) {
    result = search.take().value_or(result);
    if (const std::optional<double> progress = search.progress()) {
        note(doing);
        progress_bar(*progress);
    }
    return !search.active();
}

/// True if the player wants to go back to it.
bool draw_mistake(const games::twenty48::Mistake& mistake, games::twenty48::Rules rules,
                  float width) {
    ImGui::BeginGroup();
    ImGui::PushID(static_cast<int>(mistake.index));
    {
        const FontScope font{Font::bold};
        label(fmt::format("Move {}", with_commas(static_cast<std::int64_t>(mistake.index) + 1)));
    }
    ImGui::Dummy({width, width});
    const BoardLayout layout{last_item().shrunk(px(12)), mistake.board.shape()};
    draw_twenty48_position(layout, mistake.board, rules);
    draw_slide_pointer(layout.frame(), mistake.better);
    expose("mistake", layout.frame(), name(mistake.better));
    text(fmt::format("You slid {}.", name(mistake.played)), colour.muted);
    text(fmt::format("Better: {}.", name(mistake.better)), colour.accent);
    const bool retried =
        button("Try from here",
               {.tip = "Take back the moves from this one on. The game then sets no record.",
                .width = width});
    ImGui::PopID();
    ImGui::EndGroup();
    return retried;
}

void draw_length(std::string_view whose, std::int64_t steps, std::int64_t longest, ImU32 ink) {
    fact(whose, with_commas(steps));
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(10)});
    draw_gauge(last_item(), static_cast<float>(steps) / static_cast<float>(longest), ink);
    ImGui::Spacing();
}

} // namespace

void Twenty48Review::open(const games::twenty48::Session& session) {
    open_ = true;
    search_.start([history = session.match().history](const ProgressListener& listener) {
        return costliest_moves(history.start(), history.moves().first(history.played()), listener);
    });
}

void Twenty48Review::draw(games::twenty48::Controller& controller) {
    const Dialog dialog{"The moves that cost most", open_, px(700)};
    if (!dialog) {
        search_.cancel();
        return;
    }
    if (!await_review(search_, mistakes_, "Going through your moves…")) {
        return;
    }
    note(mistakes_.empty() ? "The computer finds no move that it would clearly have made otherwise."
                           : "As the computer judges them, without knowing the tiles to come. The "
                             "costliest is first.");
    const float width = share_of_line(3);
    for (const games::twenty48::Mistake& mistake : mistakes_) {
        if (draw_mistake(mistake, controller.game().rules, width)) {
            controller.rewind(mistake.index);
            open_ = false;
            drop_focus();
        }
        ImGui::SameLine();
    }
}

void SlideReview::open(const games::slide::Session& session) {
    open_ = true;
    search_.start([start = session.match().history.start(),
                   seconds = session.preferences.solve_seconds](const ProgressListener& listener) {
        return games::slide::Solver{}.solve(
            start.board, start.mode.goal,
            {.seconds = static_cast<double>(seconds), .listener = listener});
    });
}

void SlideReview::draw(games::slide::Controller& controller) {
    const Dialog dialog{"Your way and the shortest", open_, px(440)};
    if (!dialog) {
        search_.cancel();
        return;
    }
    if (!await_review(search_, solution_, "Looking for the shortest way…")) {
        return;
    }
    const games::slide::Game& game = controller.game();
    const std::int64_t found = std::ssize(solution_.clicks);
    const std::int64_t shortest = game.won() ? std::min<std::int64_t>(found, game.steps) : found;
    // With two gaps the solver's proof covers clicks, and a drag might do better.
    const bool proved = solution_.optimal() && game.board.count(0) == 1;
    const auto longest = std::max<std::int64_t>({game.steps, shortest, 1});
    draw_length("Your steps", game.steps, longest, colour.muted);
    draw_length(proved ? "Shortest possible" : "Shortest known", shortest, longest, colour.accent);
    if (!game.won()) {
        note("The steps ran out before the goal was reached.");
    } else if (game.steps == shortest) {
        note(proved ? "Nobody can do better." : "The computer found nothing shorter.");
    } else {
        note(fmt::format("You took {:.1f} times as many.",
                         game.steps / static_cast<double>(std::max<std::int64_t>(shortest, 1))));
    }
    const float width = share_of_line(2);
    const bool again = button("Try this deal again", {.width = width, .primary = true});
    ImGui::SameLine();
    const bool watch = button("Watch the computer", {.icon = icons::play, .width = width});
    if (again || watch) {
        controller.begin(games::slide::Deal{controller.session().match().deal});
        open_ = false;
        drop_focus();
    }
    if (watch) {
        controller.autoplay();
    }
}

} // namespace tessera::ui
