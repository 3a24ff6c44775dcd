#include "ui/games/reviews.hpp"

#include "games/words.hpp"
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
    ImGui::Dummy({width, std::min(width, px(220))});
    const BoardLayout layout{last_item().shrunk(px(16)), mistake.board.shape()};
    draw_twenty48_position(layout, mistake.board, rules);
    draw_slide_pointer(layout.frame(), mistake.better);
    expose("mistake", layout.frame(), name(mistake.better));
    text(fmt::format("You slid {}.", name(mistake.played)), colour.muted);
    text(fmt::format("Better: {}.", name(mistake.better)), colour.accent);
    const std::string cost =
        mistake.points > 0 ? games::count_of(mistake.points, "point") : "slight";
    text(fmt::format("Cost: {}", cost), Font::bold, colour.problem);
    expose("cost", last_item(), cost);
    const bool retried =
        button("Try from here",
               {.tip = "Take back the moves from this one on, for practice", .width = width});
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

std::string steps_in(const games::slide::Stretch& stretch) {
    return fmt::format("{} to {}", with_commas(stretch.steps_before + 1),
                       with_commas(stretch.steps_before + stretch.steps));
}

/// A bar for each stretch. Gives the start of one that is clicked.
std::optional<std::size_t> draw_waste(const games::slide::Review& review) {
    const auto worst = std::ranges::max(review.stretches, {}, &games::slide::Stretch::wasted);
    if (worst.wasted == 0) {
        return std::nullopt;
    }
    heading(review.proved ? "Where steps were wasted" : "Where steps were wasted, roughly");
    std::optional<std::size_t> chosen;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(3), px(3)});
    const float width = share_of_line(static_cast<int>(review.stretches.size()));
    for (const games::slide::Stretch& stretch : review.stretches) {
        const std::string name = "Steps " + steps_in(stretch);
        if (hit_area(name, {width, px(92)}, FocusKind::row)) {
            chosen = stretch.moves_before;
        }
        Box box = last_item();
        const std::string wasted = std::to_string(stretch.wasted);
        expose("waste", box, wasted);
        fill_box(box, ImGui::IsItemHovered() ? colour.control_hovered : colour.control, px(4));
        tooltip(fmt::format("{}: {} wasted", name, wasted));
        if (stretch.wasted > 0) {
            const float share =
                static_cast<float>(stretch.wasted) / static_cast<float>(worst.wasted);
            fill_box(box.cut_bottom(std::max(px(3), px(70) * share)), colour.problem, px(4));
            draw_large_text(box.cut_bottom(px(20)), px(14), colour.text, wasted);
        }
        ImGui::SameLine();
    }
    ImGui::PopStyleVar();
    ImGui::NewLine();
    note(fmt::format("From the first step to the last. The most went in steps {}.{} Click a bar to "
                     "watch that part.",
                     steps_in(worst),
                     review.idle_clicks > 0
                         ? fmt::format(" In all, {} moved nothing.",
                                       games::count_of(review.idle_clicks, "click"))
                         : ""));
    return chosen;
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
                             "cost is how much more it scores, on average, when it plays on "
                             "quickly from the better move.");
    const float width = share_of_line(phone_window() ? 1 : 3);
    for (const games::twenty48::Mistake& mistake : mistakes_) {
        if (draw_mistake(mistake, controller.game().rules, width)) {
            controller.rewind(mistake.index);
            open_ = false;
            drop_focus();
        }
        if (!phone_window()) {
            ImGui::SameLine();
        }
    }
}

void SlideReview::open(const games::slide::Session& session) {
    open_ = true;
    // A search that cannot end in a proof uses all its time, and there are up to thirteen.
    const bool provable = games::slide::OptimalSolver::handles(session.mode().goal);
    const double seconds = session.preferences.solve_seconds / (provable ? 1.0 : 8.0);
    search_.start([history = session.match().history, seconds](const ProgressListener& listener) {
        return review(history.start(), history.moves().first(history.played()),
                      {.seconds = seconds, .listener = listener});
    });
}

std::optional<std::size_t> SlideReview::draw(games::slide::Controller& controller) {
    const Dialog dialog{"Your way and the shortest", open_, px(480)};
    if (!dialog) {
        search_.cancel();
        return std::nullopt;
    }
    if (!await_review(search_, review_, "Looking for the shortest way…")) {
        return std::nullopt;
    }
    const games::slide::Game& game = controller.game();
    const int shortest = review_.shortest;
    const int longest = std::max({game.steps, shortest, 1});
    draw_length("Your steps", game.steps, longest, colour.muted);
    draw_length(review_.proved ? "Shortest possible" : "Shortest known", shortest, longest,
                colour.accent);
    if (!game.won()) {
        note("The steps ran out before the goal was reached.");
    } else if (game.steps == shortest) {
        note(review_.proved ? "Nobody can do better." : "The computer found nothing shorter.");
    } else {
        note(fmt::format("You took {:.1f} times as many.",
                         game.steps / static_cast<double>(std::max(shortest, 1))));
    }
    const std::optional<std::size_t> part = draw_waste(review_);
    open_ &= !part;
    const float width = share_of_line(2);
    const bool again = button("Practise this deal", {.width = width, .primary = true});
    ImGui::SameLine();
    const bool watch = button("Watch the computer", {.width = width});
    if (again || watch) {
        controller.begin(games::slide::Deal{controller.session().match().deal});
        open_ = false;
        drop_focus();
    }
    if (watch) {
        controller.autoplay();
    }
    return part;
}

} // namespace tessera::ui
