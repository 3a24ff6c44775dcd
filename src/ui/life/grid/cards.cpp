#include "ui/life/grid/cards.hpp"

#include "ui/life/building/view_menu.hpp"
#include "ui/life/commands.hpp"
#include "ui/life/grid/grid_card.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

/// An icon button that the next one follows closely.
void card_button(const LifeContext& life, Icon icon, std::string_view name, Command command) {
    command_button(life, icon, name, command);
    ImGui::SameLine(0, px(2));
}

void draw_turns(const LifeContext& life) {
    card_button(life, icons::rotate, "Rotate", Command::rotate);
    card_button(life, icons::flip_horizontal, "Flip left to right", Command::flip_left_right);
    card_button(life, icons::flip_vertical, "Flip top to bottom", Command::flip_up_down);
    card_button(life, icons::step_back, "Rewind it by a generation", Command::rewind);
    card_button(life, icons::step, "Advance it by a generation", Command::advance);
}

void draw_card_menu(const LifeContext& life, std::initializer_list<Command> commands) {
    const bool clicked = icon_button(icons::more, "More tools", {.tip = "More"});
    if (const Popover popover{"more", clicked, px(380)}) {
        command_rows(life, commands);
    }
    divider();
}

/// A line of small print under the buttons. It never makes the card wider, which would move them.
void draw_card_facts(const std::string& facts) {
    const FontScope font{Font::small};
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(6));
    ImGui::Dummy({0, ImGui::GetFontSize() + px(2)});
    const float left = std::max((ImGui::GetWindowWidth() - text_size(facts).x) / 2, px(8));
    draw_text({ImGui::GetWindowPos().x + left, last_item().min.y}, colour.muted, facts);
    expose_value("facts", facts);
}

std::string size_and_place(const Rect& box) {
    return fmt::format("{} × {} at {}, {}", with_commas(box.width), with_commas(box.height), box.x,
                       box.y);
}

void draw_paste_modes(Editor& editor) {
    struct Mode {
        PasteMode mode;
        std::string_view name;
        std::string_view tip;
    };
    constexpr auto modes = std::to_array<Mode>({
        {PasteMode::add, "Add", "Add the live cells to what is there"},
        {PasteMode::replace, "Replace", "Replace everything in the box"},
        {PasteMode::toggle, "Toggle",
         "Add cells where it is empty, and remove them where it is not"},
        {PasteMode::erase, "Erase", "Remove the cells under the live ones"},
    });
    for (const auto& [mode, name, tip] : modes) {
        if (button(name, {.tip = tip, .selected = editor.paste_mode == mode, .quiet = true})) {
            editor.paste_mode = mode;
        }
        ImGui::SameLine(0, px(2));
    }
}

void draw_stamp_controls(const LifeContext& life, bool two_lines) {
    Editor& editor = life.workspace.editor();
    draw_turns(life);
    divider();
    if (!two_lines) {
        draw_paste_modes(editor);
        divider();
    }
    draw_card_menu(life,
                   {Command::move_to, Command::move_by, Command::rewind_by, Command::next_grip});
    command_button(life, icons::close, "Put the stamp away", Command::cancel);
    if (two_lines) {
        draw_paste_modes(editor);
        ImGui::NewLine();
    }

    const Generation phase = editor.stamp_phase();
    draw_card_facts(fmt::format(
        "{}  ·  {}{}", editor.placing() ? "Click or Enter to place" : "Click to place",
        size_and_place(editor.stamp_box()),
        phase == 0
            ? ""
            : fmt::format("  ·  {} by {}", phase > 0 ? "advanced" : "rewound", std::abs(phase))));
}

void draw_selection_controls(const LifeContext& life, bool two_lines) {
    card_button(life, icons::cut, "Cut", Command::cut);
    card_button(life, icons::copy, "Copy", Command::copy);
    card_button(life, icons::stamp, "Use as a stamp", Command::stamp_selection);
    if (!two_lines) {
        divider();
        draw_turns(life);
        divider();
    }
    card_button(life, icons::dice, "Fill the selection at random", Command::random_fill);
    card_button(life, icons::trash, "Clear the selection", Command::clear_selection);
    draw_card_menu(life,
                   {Command::move_by, Command::move_to, Command::rewind_by, Command::find_copies,
                    Command::tile, Command::make_torus, Command::shrink_selection, Command::invert,
                    Command::clear_outside, Command::advance_outside});
    command_button(life, icons::close, "Deselect", Command::cancel);
    if (two_lines) {
        draw_turns(life);
        ImGui::NewLine();
    }
}

/// How to paint, and the one offer of the tour.
void draw_hint(const LifeContext& life, const Box& view, ImVec2 top) {
    const GridCard card{life.workspace, view, "hint", top, {0.5F, 0}};
    const std::string_view more =
        life.workspace.status().active() ? " Enter pauses." : " Right-drag erases.";
    ImGui::SetCursorPosX(px(14));
    label(view.width() > px(520) ? fmt::format("Drag to paint cells.{}", more) : "Drag to paint.");
    ImGui::SameLine(0, px(12));
    if (button("Take the tour", {.tip = "Life in a minute", .selected = true})) {
        life.requests.push_back(Command::tour);
    }
    ImGui::SameLine(0, px(2));
    life.workspace.settings().novice = !icon_button(icons::close, "Hide this hint");
}

/// Pixels to cells.
std::string zoom_ratio(double zoom) {
    const double larger = std::max(zoom, 1 / zoom);
    std::string figure = fmt::format("{:.2g}", larger);
    if (larger >= 10) {
        figure = larger < 1e5 ? fmt::format("{:.0f}", larger)
                              : fmt::format("2^{:.0f}", std::log2(larger));
    }
    return zoom >= 1 ? figure + ":1" : "1:" + figure;
}

} // namespace

void ToolCard::draw(const Box& view) {
    const Editor& editor = life_.workspace.editor();

    const ImVec2 top{view.centre().x, view.min.y + px(12)};
    if (editor.tool() == Tool::stamp) {
        const GridCard card{life_.workspace, view, "stamp", top, {0.5F, 0}};
        draw_stamp_controls(life_, phone_window() || view.width() < px(570));
    } else if (!editor.selection().empty()) {
        const GridCard card{life_.workspace, view, "selection", top, {0.5F, 0}};
        draw_selection_controls(life_, phone_window() || view.width() < px(480));
        draw_selection_facts();
    } else if (life_.workspace.settings().novice && life_.workspace.document().file().empty()) {
        draw_hint(life_, view, top);
    }
}

void ToolCard::draw_selection_facts() {
    const Editor& editor = life_.workspace.editor();
    const Rect box = editor.selection();
    expose_value("selection", fmt::format("{}x{} at {}, {}", box.width, box.height, box.x, box.y));
    std::string facts = size_and_place(box);
    if (const std::optional<Population> population = selected_population()) {
        facts += fmt::format("  ·  {} cell{}", in_words(static_cast<double>(*population)),
                             *population == 1 ? "" : "s");
    }
    if (const Point offset = editor.selection_offset().value_or(Point{}); offset != Point{}) {
        facts += fmt::format("  ·  moved by {}, {}", offset.x, offset.y);
    }
    draw_card_facts(facts);
}

std::optional<Population> ToolCard::selected_population() {
    const Status& status = life_.workspace.status();
    const Editor& editor = life_.workspace.editor();
    const Rect box = editor.selection();
    if (box.contains(status.statistics.bounds) && !editor.selection_offset()) {
        return status.population;
    }
    // Counting takes a copy of the cells, which must not hold up a run or a drag.
    constexpr double largest_in_passing = 1024.0 * 1024;
    if ((status.active() || editor.dragging()) && box.rough_area() > largest_in_passing) {
        return std::nullopt;
    }
    const Population* const answer = population_.ask(life_.workspace, box, [box](World& world) {
        return statistics_of(world.selected(box)).population;
    });
    return answer != nullptr ? std::optional{*answer} : std::nullopt;
}

void draw_zoom_card(const LifeContext& life, const Box& view) {
    const GridCard card{life.workspace, view, "zoom", view.max - ImVec2{px(12), px(12)}, {1, 1}};
    draw_view_menu(life);
    card_button(life, icons::minus, "Zoom out", Command::zoom_out);
    {
        const FontScope font{Font::small};
        const std::string ratio = zoom_ratio(life.workspace.camera().goal().zoom);
        ImGui::Dummy({std::max(px(40), text_size(ratio).x), last_item().height()});
        draw_text(last_item().centre() - text_size(ratio) * 0.5F, colour.muted, ratio);
        expose("zoom", last_item(), ratio);
        tooltip("Pixels to cells");
        ImGui::SameLine(0, px(2));
    }
    card_button(life, icons::plus, "Zoom in", Command::zoom_in);
    command_button(
        life, icons::fit, "Fit", Command::fit,
        {.tip = "Fit the pattern in the view. Press again to take in escaped gliders too."});
}

} // namespace tessera::ui
