#include "ui/games/game_tab.hpp"

#include "games/slide/session.hpp"
#include "games/twenty48/session.hpp"
#include "ui/games/confetti.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <limits>
#include <random>

namespace tessera::ui {
namespace {

std::uint64_t fresh_deal_seed() {
    return std::random_device{}();
}

template <class Kind>
games::Session<Kind> restored_session(StateStore& store, const std::string& piece) {
    games::Session<Kind> session{{.seed = fresh_deal_seed()}};
    store.load(piece, [&](std::string_view saved) { session = games::Session<Kind>::load(saved); });
    return session;
}

std::optional<games::Direction> direction_of_key(int key) {
    constexpr std::array arrows{GLFW_KEY_UP, GLFW_KEY_LEFT, GLFW_KEY_RIGHT, GLFW_KEY_DOWN};
    constexpr std::array letters{GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_D, GLFW_KEY_S};
    for (std::size_t index = 0; index < games::directions.size(); ++index) {
        if (key == arrows.at(index) || key == letters.at(index)) {
            return games::directions.at(index);
        }
    }
    return std::nullopt;
}

} // namespace

template <class Kind>
GameTab<Kind>::GameTab(Services services, Wording wording)
    : services_{services}, wording_{std::move(wording)},
      controller_{restored_session<Kind>(services.store, wording_.piece)} {
    // A win from the last launch has had its confetti.
    celebrated_at_ = -std::numeric_limits<double>::infinity();
}

template <class Kind>
void GameTab<Kind>::save() {
    services_.store.save(wording_.piece, session().save());
}

template <class Kind>
std::string GameTab<Kind>::summary() const {
    const Tally first = tallies().front();
    return fmt::format("{}: {} {}", name(), first.name, first.value);
}

template <class Kind>
void GameTab<Kind>::idle() {
    since_advance_ = {};
    controller_.pause_clock();
}

template <class Kind>
void GameTab<Kind>::catch_up() {
    controller_.advance(std::exchange(since_advance_, {}).seconds());
}

template <class Kind>
void GameTab<Kind>::draw(Box area) {
    catch_up();
    services_.window.set_title(fmt::format("{} – Tessera", name()));
    if (!services_.window.embedded()) {
        const Box panel = cut_game_panel(area);
        const Pane pane{wording_.piece.c_str(), panel, {.scrolls = true}};
        draw_common_controls();
        draw_controls();
        draw_folded_settings();
    }
    draw_stage(area);
    draw_dialogs();
    draw_results_dialog(results_open_, [this] { return results_page(); });
    draw_daily_dialog();
    replay_dialog_.draw(controller_.preferences(),
                        [this](const BoardLayout& layout, games::Replay<Kind>& shown) {
                            draw_replay(layout, shown);
                        });
    if (controller_.coach().progress()) {
        redraw_after(0.05);
    } else if (controller_.coach().playing()) {
        redraw_after(controller_.seconds_to_next_move());
    }
}

template <class Kind>
void GameTab<Kind>::draw_stage(const Box& area) {
    const Pane pane{"game stage", area, {.background = 0}};
    const Stage stage = Stage::in(area, game().board.shape());
    if (!controller_.paused() || board_in_use()) {
        draw_board(stage.board);
    } else if (draw_pause(stage.board)) {
        controller_.toggle_pause();
        drop_focus();
        redraw_after(0);
    }
    draw_scoreboard(stage.scoreboard, tallies());
    if (controller_.shows_ending() && !board_in_use() && !controller_.question()) {
        ended_at_ = ended_at_.value_or(ImGui::GetTime());
        if (draw_ending(stage.board, present_ending(),
                        controller_.preferences().animate ? ImGui::GetTime() - *ended_at_ : 1)) {
            controller_.clear_ending();
        }
    } else {
        ended_at_.reset();
        draw_banner(stage.banner, present_banner());
    }
    expose_value("celebrating", controller_.celebrating() ? "yes" : "no");
    if (!controller_.celebrating()) {
        celebrated_at_.reset();
    } else if (controller_.preferences().animate) {
        celebrated_at_ = celebrated_at_.value_or(ImGui::GetTime());
        draw_confetti(area, ImGui::GetTime() - *celebrated_at_);
    }
}

template <class Kind>
Banner GameTab<Kind>::present_banner() {
    const std::size_t moves = session().match().history.played();
    if (board_in_use()) {
        return banner();
    }
    if (const auto forfeit = controller_.question()) {
        return question_banner(*forfeit);
    }
    if (const std::optional<double> progress = controller_.coach().progress()) {
        return {"Thinking", colour.text, {{"Cancel", [this] { controller_.stop(); }}}, progress};
    }
    if (controller_.paused()) {
        return {theme().touch ? "Paused. Tap the board to go on."
                              : fmt::format("Paused. Click the board or press {} to go on.",
                                            keys_of(Command::pause_game)),
                colour.text};
    }
    if (Kind::is_over(game())) {
        Ending end = ending();
        end.offers.resize(std::min<std::size_t>(end.offers.size(), 3));
        return {end.headline, colour.text, std::move(end.offers)};
    }
    constexpr std::size_t moves_to_notice = 10;
    const auto previous = session().previous();
    offers_way_back_ &= previous && moves < moves_to_notice && !session().match().assisted;
    if (offers_way_back_) {
        return {"A new game. The last one is kept, under Results.",
                colour.muted,
                {{"Go back to it", [this, previous] {
                      controller_.resume(*previous);
                      offers_way_back_ = false;
                  }}}};
    }
    if (moves == 0 && !controller_.coach().has_helped()) {
        if (session().match().practice) {
            return {"Practice: you have played this deal before, so it sets no record."};
        }
        if (const auto day = session().daily()) {
            return {fmt::format("The deal of {}. Par is {}.", games::day_text(*day),
                                games::count_of(dailies_.par(*day), Kind::unit)),
                    colour.text};
        }
    }
    return banner();
}

template <class Kind>
Banner GameTab<Kind>::question_banner(games::Forfeit forfeit) {
    constexpr std::array questions{"Show a hint? The game", "Let the computer play? The game",
                                   "Undo? The game", "Start this deal again? It",
                                   "Play from there? The game that it comes from"};
    return {fmt::format(
                "{} then sets no record.{}", questions.at(static_cast<std::size_t>(forfeit)),
                theme().touch ? "" : fmt::format(" Press {} for yes.", keys_of(Command::confirm))),
            colour.text,
            {{"Yes", [this] { controller_.confirm(); }, keys_of(Command::confirm)},
             {"No", [this] { controller_.stop(); }, keys_of(Command::stop_computer)}}};
}

template <class Kind>
Ending GameTab<Kind>::present_ending() {
    Ending end = ending();
    const auto day = session().daily();
    if (const auto result = day ? dailies_.result(*day) : std::nullopt;
        result && !session().match().assisted) {
        end.comparison = dailies_.against_par(*day, *result);
        if (const int days = dailies_.streak().present; days > 1 && day == session().today()) {
            end.comparison += fmt::format("  ·  {} days in a row", days);
        }
        end.offers.push_back({"Copy result", [this, day] { copy_result(*day); }});
    } else if (const std::string mean = average(); !mean.empty() && !session().match().assisted) {
        end.comparison = "Average of five: " + mean;
    }
    return end;
}

template <class Kind>
void GameTab<Kind>::draw_daily_dialog() {
    const auto wish = daily_dialog_.draw([this] {
        const games::Day day = daily_dialog_.day();
        const auto result = dailies_.result(day);
        return DailyDialog::Page{.mode = Kind::describe(session().mode()),
                                 .today = session().today(),
                                 .days = session().daily_days(),
                                 .par = games::count_of(dailies_.par(day), Kind::unit),
                                 .result = result ? Kind::describe(*result) : "",
                                 .practice = !session().could_count(dailies_.deal(day))};
    });
    const auto deal = dailies_.deal(daily_dialog_.day());
    if (wish == DailyDialog::Wish::copy) {
        copy_result(daily_dialog_.day());
    } else if (wish) {
        controller_.take_up(deal);
        if (Kind::is_over(game())) {
            controller_.begin(deal);
        }
        drop_focus();
    }
}

template <class Kind>
bool GameTab<Kind>::draw_primer() {
    text(wording_.rules);
    heading("Records");
    text("Only your first go at a deal can set a record, and only without a hint, an undo or the "
         "computer's moves. You are asked before any of those. A new game never destroys the old "
         "one: Results has it, and replays of your best.");
    heading("The deal of the day");
    text("Daily gives everybody the same deal, and a par to beat. Finish it day after day for a "
         "streak.");
    return false;
}

template <class Kind>
ResultsPage GameTab<Kind>::results_page() {
    const games::Results<Kind>& results = session().results();
    const auto count = [](std::uint64_t number) { return with_commas(std::to_string(number)); };
    ResultsPage page{
        .mode = Kind::describe(session().mode()),
        .statistics = {{"Started", count(results.started)},
                       {"Won", count(results.won)},
                       {wording_.mean,
                        results.finished > 0 ? count(results.points / results.finished) : "-"}},
        .average = average(),
        .columns = {"", wording_.record_columns[0], wording_.record_columns[1], "Day"}};
    for (const auto& entry : results.best) {
        const auto cells = record_cells(entry.record);
        page.best.push_back(
            {{std::to_string(page.best.size() + 1), cells[0], cells[1],
              games::day_text(entry.day) + (entry.seed == entry.day ? ", daily" : "")},
             {}});
        if (!entry.moves.empty()) {
            page.best.back().play = [this, &entry] {
                services_.notices.attempt([&] { replay_dialog_.open(session().recording(entry)); });
            };
        }
    }
    for (std::size_t index = session().earlier().size(); index-- > 0;) {
        const auto& match = session().earlier()[index];
        if (const std::size_t moves = match.history.played(); !Kind::is_over(match.history.now())) {
            page.unfinished.push_back(
                {{Kind::describe(match.deal.mode),
                  fmt::format("{} move{}", count(moves), moves == 1 ? "" : "s")},
                 [this, index] { controller_.resume(index); }});
        }
    }
    return page;
}

template <class Kind>
void GameTab<Kind>::draw_common_controls() {
    const float half = share_of_line(2);
    if (button(wording_.new_game, {.icon = icons::dice,
                                   .tip = "Start afresh. This game is kept, under Results.",
                                   .shortcut = keys_of(Command::new_game),
                                   .width = half,
                                   .primary = true})) {
        new_game();
    }
    ImGui::SameLine();
    const float third = share_of_line(3);
    if (button("Restart", {.icon = icons::restart,
                           .tip = "Start this deal again, for practice",
                           .width = third,
                           .enabled = !session().match().history.moves().empty(),
                           .icon_only = true})) {
        controller_.begin(session().match().deal);
        drop_focus();
    }
    ImGui::SameLine();
    if (button("Undo", {.icon = icons::undo,
                        .tip = "Undo. The game then sets no record.",
                        .shortcut = keys_of(Command::undo),
                        .width = third,
                        .enabled = controller_.can_undo(),
                        .icon_only = true})) {
        controller_.undo();
    }
    ImGui::SameLine();
    if (button("Redo", {.icon = icons::redo,
                        .shortcut = keys_of(Command::redo),
                        .width = third,
                        .enabled = controller_.can_redo(),
                        .icon_only = true})) {
        controller_.redo();
    }

    const bool open = !Kind::is_over(game());
    const float width = Kind::timed ? share_of_line(3) : half;
    if (Kind::timed) {
        if (button("Pause", {.icon = icons::pause,
                             .tip = "Stop the clock and hide the tiles",
                             .shortcut = keys_of(Command::pause_game),
                             .width = width,
                             .enabled = controller_.can_pause(),
                             .selected = controller_.paused()})) {
            controller_.toggle_pause();
        }
        ImGui::SameLine();
    }
    if (button("Hint", {.icon = icons::bulb,
                        .tip = "Show a good move. The game then sets no record.",
                        .shortcut = keys_of(Command::hint),
                        .width = width,
                        .enabled = open})) {
        controller_.hint();
    }
    ImGui::SameLine();
    const bool playing = controller_.coach().playing();
    if (button(playing ? "Stop" : wording_.autoplay, {.icon = playing ? icons::pause : icons::play,
                                                      .tip = wording_.autoplay_tip,
                                                      .shortcut = keys_of(Command::autoplay),
                                                      .width = fill,
                                                      .enabled = open,
                                                      .selected = playing,
                                                      .name = wording_.autoplay})) {
        toggle_autoplay();
    }
}

template <class Kind>
void GameTab<Kind>::draw_folded_settings() {
    games::Preferences& preferences = controller_.preferences();
    if (list_row("Speed and animation", false, preferences.unfolded ? icons::down : icons::right)) {
        preferences.unfolded = !preferences.unfolded;
    }
    if (preferences.unfolded) {
        stepped_slider("Speed", "Computer's speed", preferences.moves_per_second,
                       games::speed_choices, " moves/s");
        draw_settings();
        toggle("Animation", preferences.animate);
    }
}

template <class Kind>
void GameTab<Kind>::draw_menu() {
    phone_window() ? ImGui::SameLine(0, 0) : divider();
    if (button("Daily", {.icon = icons::calendar,
                         .tip = "Today's deal, your streak and the calendar",
                         .selected = session().daily().has_value(),
                         .quiet = true,
                         .icon_only = phone_window()})) {
        daily_dialog_.open(session().today());
    }
    ImGui::SameLine(0, 0);
    results_open_ |= button("Results", {.icon = icons::trophy,
                                        .tip = "Your best results, statistics and unfinished games",
                                        .quiet = true,
                                        .icon_only = phone_window()});
    ImGui::SameLine(0, 0);
    draw_share_menu();
}

template <class Kind>
void GameTab<Kind>::draw_share_menu() {
    const bool opened = button("Share", {.icon = icons::copy,
                                         .tip = "Copy or paste a seed or a position",
                                         .quiet = true,
                                         .icon_only = phone_window()});
    if (opened) {
        typed_deal_.clear();
        typed_fault_.clear();
    }
    const Popover popover{"share game", opened, px(380)};
    if (!popover) {
        return;
    }
    note("Whoever has the link or the seed gets the same game from its start. The position is the "
         "board as it is now.");
    if (button("Copy link", {.shortcut = keys_of(Command::copy_link), .width = fill})) {
        copy_link();
        ImGui::CloseCurrentPopup();
    }
    const float half = share_of_line(2);
    if (button("Copy seed", {.shortcut = keys_of(Command::copy_seed), .width = half})) {
        copy_seed();
        ImGui::CloseCurrentPopup();
    }
    ImGui::SameLine();
    if (button("Copy position", {.shortcut = keys_of(Command::copy_position), .width = half})) {
        copy_position();
        ImGui::CloseCurrentPopup();
    }
    const bool entered = text_field("Seed or board", typed_deal_, "Type a seed or a board",
                                    ImGui::GetContentRegionAvail().x - px(88))
                             .entered;
    ImGui::SameLine();
    const bool typed = !typed_deal_.empty();
    const bool asked =
        typed ? button("Play", {.shortcut = "Enter", .width = fill, .primary = true})
              : button("Paste", {.shortcut = keys_of(Command::paste_deal), .width = fill});
    if (asked || entered) {
        typed_fault_ = load(typed ? typed_deal_ : services_.window.clipboard());
        if (typed_fault_.empty()) {
            ImGui::CloseCurrentPopup();
        }
    }
    error_text(typed_fault_);
}

template <class Kind>
void GameTab<Kind>::on_command(Command command, const KeyPress& press) {
    // The wait before this key belongs to the time before its move.
    catch_up();
    switch (command) {
    case Command::move_tiles:
        return on_arrow(*direction_of_key(press.position), press.shift);
    case Command::new_game:
        return new_game();
    case Command::undo:
        // A held key stops at the start, and does not go on to undo the game before.
        return press.repeat && !session().match().history.last_move() ? void() : controller_.undo();
    case Command::redo:
        return controller_.redo();
    case Command::hint:
        return controller_.hint();
    case Command::autoplay:
        return controller_.shows_ending() || Kind::is_over(game())
                   ? ending().offers.front().accept()
                   : toggle_autoplay();
    case Command::confirm:
        return controller_.confirm();
    case Command::pause_game:
        return controller_.toggle_pause();
    case Command::stop_computer:
        if (!controller_.question()) {
            controller_.clear_ending();
        }
        return controller_.stop();
    case Command::copy_position:
        return copy_position();
    case Command::copy_seed:
        return copy_seed();
    case Command::copy_link:
        return copy_link();
    case Command::paste_deal:
        if (const std::string fault = load(services_.window.clipboard()); !fault.empty()) {
            services_.notices.complain(fault);
        }
        break;
    default:
        break;
    }
}

template <class Kind>
void GameTab<Kind>::new_game() {
    offers_way_back_ |= session().match().history.played() > 0 && !Kind::is_over(game());
    controller_.begin(session().unknown_deal(session().mode(), fresh_deal_seed()));
    drop_focus();
}

template <class Kind>
void GameTab<Kind>::replay(std::size_t from) {
    replay_dialog_.open(session().match().history, from);
}

template <class Kind>
void GameTab<Kind>::open_link(const Link& link, bool /*at_launch*/) {
    if (link.deal.empty()) {
        return;
    }
    try {
        const auto deal = Kind::parse(link.deal, {.seed = fresh_deal_seed()});
        offers_way_back_ |= deal != session().match().deal &&
                            session().match().history.played() > 0 && !Kind::is_over(game());
        controller_.take_up(deal);
    } catch (const InputError& error) {
        throw InputError{"the link's \"deal\": {}", error.what()};
    }
}

template <class Kind>
void GameTab<Kind>::toggle_autoplay() {
    controller_.coach().playing() ? controller_.stop() : controller_.autoplay();
}

template <class Kind>
void GameTab<Kind>::switch_to(const typename Kind::Mode& mode) {
    controller_.switch_to(mode, fresh_deal_seed());
}

template <class Kind>
void GameTab<Kind>::copy_seed() {
    services_.window.set_clipboard(to_string(session().match().deal));
    services_.notices.inform("Copied the seed.");
}

template <class Kind>
void GameTab<Kind>::copy_position() {
    services_.window.set_clipboard(to_string(Kind::snapshot(game())));
    services_.notices.inform("Copied the position.");
}

template <class Kind>
void GameTab<Kind>::copy_result(games::Day day) {
    services_.window.set_clipboard(dailies_.report(day) + link_to_deal(dailies_.deal(day)));
    services_.notices.inform("Copied the result.");
}

template <class Kind>
std::string GameTab<Kind>::link_to_deal(const typename Kind::Deal& deal) const {
    return write_link({.game = std::is_same_v<Kind, games::slide::Kind> ? Link::Game::slide
                                                                        : Link::Game::twenty48,
                       .deal = to_string(deal)});
}

template <class Kind>
void GameTab<Kind>::copy_link() {
    const std::string link = link_to_deal(session().match().deal);
    services_.window.set_clipboard(link);
    services_.notices.inform(std::string{notice_on_copying(link)});
}

template <class Kind>
std::string GameTab<Kind>::load(std::string_view text) {
    try {
        controller_.begin(Kind::parse(is_link(text) ? read_link(text).deal : std::string{text},
                                      {.mode = session().mode(), .seed = fresh_deal_seed()}));
        return "";
    } catch (const InputError& error) {
        return fmt::format("That cannot be played: {}.", error.what());
    }
}

template <class Kind>
double GameTab<Kind>::move_duration(bool at_set_speed) const {
    constexpr double usual = 0.11;
    const games::Preferences& preferences = session().preferences;
    const double interval = at_set_speed ? 1.0 / preferences.moves_per_second : 1;
    // A move that is over within two frames is clearer without animation.
    return preferences.animate && interval > 0.04 ? std::min(usual, interval * 0.6) : 0;
}

template <class Kind>
std::string GameTab<Kind>::result_caption(std::string_view name) const {
    const auto& match = session().match();
    const char* why = match.practice ? ", in practice" : ", with help";
    return fmt::format("{}{}", name, match.assisted ? why : "");
}

template class GameTab<games::twenty48::Kind>;
template class GameTab<games::slide::Kind>;

} // namespace tessera::ui
