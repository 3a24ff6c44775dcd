#include "workspace/editor.hpp"

#include "automaton/parity.hpp"
#include "automaton/phases.hpp"
#include "automaton/table/rule_table.hpp"
#include "formats/pattern_file.hpp"
#include "formats/writers.hpp"
#include "support/counts.hpp"
#include "support/scanner.hpp"

namespace tessera {
namespace {

/// Of a preview, which is traced anew in every frame.
constexpr Coordinate most_rows_traced = 20000;

void explain_phases(const Rule& rule, Notices& notices) {
    if (const Phases phases{rule}; phases.size() > 1) {
        notices.inform(fmt::format("This rule takes turns between {0} kinds of step. Advance by a "
                                   "multiple of {0}, for the cells to run on as they would have.",
                                   phases.size()));
    }
}

/// Drops the start of a path, until tracing it takes no more than that.
void trim_to_traceable(std::vector<Point>& path, const Pen& pen) {
    Coordinate room = most_rows_traced / pen.size;
    auto first = path.end() - 1;
    for (; first != path.begin(); --first) {
        const Rect leg = spanning(*first, *(first - 1));
        room -= std::max(leg.width, leg.height);
        if (room < 0) {
            break;
        }
    }
    path.erase(path.begin(), first);
}

Point gripped_cell(const Rect& box, Grip grip) {
    if (grip == Grip::middle) {
        return box.origin() - Rect::centred(box.width, box.height).origin();
    }
    return {grip == Grip::top_left || grip == Grip::bottom_left ? box.x : box.right() - 1,
            grip == Grip::top_left || grip == Grip::top_right ? box.y : box.bottom() - 1};
}

std::shared_ptr<const Clipping> gripped(const Clipping& clipping, Grip grip, const Rule& rule) {
    return std::make_shared<Clipping>(
        clipping.moved(-snapped(gripped_cell(clipping.box, grip), rule)));
}

/// A move that would change the cells' future goes one cell further.
Point lengthened_for_parity(Point offset, const Rule& rule) {
    return snapped(offset, rule) == offset ? offset : offset + Point{offset.x % 2, offset.y % 2};
}

State state_of(const Pen& pen, const Rule& rule) {
    return static_cast<State>(std::clamp<int>(pen.state, 1, rule.states - 1));
}

std::string clipboard_text(const Pattern& pattern, Editor::Table table) {
    std::string text = write_pattern(pattern, format_for_size(pattern.cells));
    if (const std::string lines = formats::write_table(pattern.rule, "");
        table == Editor::Table::left_out && text.ends_with("!\n" + lines)) {
        text.resize(text.size() - lines.size());
    }
    return text;
}

/// The cells of a region, with the rule but no more of a position than its parity needs.
Pattern excerpt(World& world, const Rect& region) {
    const Cells cells = world.selected(region);
    const Rect bounds = cells.bounds();
    const bool fits_from_origin = everywhere.contains(Rect{0, 0, bounds.width, bounds.height});
    const Rule& rule = world.engine().rule();
    return {fits_from_origin ? cells.translated(-snapped(bounds.origin(), rule)) : cells,
            rule,
            {},
            rule.margolus ? floor_mod(world.engine().generation(), 2) : 0};
}

Clipping first_stamp() {
    Clipping glider{.box = {0, 0, 3, 3}};
    for (const Point cell : {Point{1, 0}, Point{2, 1}, Point{0, 2}, Point{1, 2}, Point{2, 2}}) {
        glider.cells.set(cell, 1);
    }
    return glider;
}

} // namespace

Editor::Editor(Simulation& simulation, const Status& status, Notices& notices)
    : simulation_{simulation}, status_{status}, notices_{notices},
      stamp_{gripped(first_stamp(), grip_, {})} {}

void Editor::use(Tool tool) {
    if (tool_ != Tool::stamp && tool_ != Tool::eyedropper) {
        earlier_tool_ = tool_;
    }
    tool_ = tool;
    stamp_once_ = false;
    pinned_.reset();
    drag_.reset();
    if (tool < Tool::select) {
        select({});
    }
}

void Editor::update() {
    if (floating_ && status_.floating) {
        selection_ = status_.floating->box;
    }
}

void Editor::press(Point cell, bool erasing) {
    pointer_ = cell;
    gesture_ = simulation_.new_gesture();
    drag_ = {.from = cell, .to = cell, .erasing = erasing || tool_ == Tool::eraser};
    if (tool_ == Tool::brush || tool_ == Tool::eraser) {
        note_first_cell();
        draw({cell});
    } else if (tool_ == Tool::stamp) {
        drag_.reset();
        erasing ? cancel() : place_stamp();
    } else if (tool_ == Tool::flood) {
        drag_.reset();
        flood(cell, erasing);
    } else if (tool_ == Tool::eyedropper) {
        pick_state(cell);
    } else if (tool_ == Tool::select && shifted && !selection_.empty()) {
        const auto side = [](Coordinate at, Coordinate first, Coordinate end) -> Coordinate {
            return (at >= end ? 1 : 0) - (at < first ? 1 : 0);
        };
        const Point sides{side(cell.x, selection_.x, selection_.right()),
                          side(cell.y, selection_.y, selection_.bottom())};
        select(selection_.united(spanning(cell, cell)));
        press_sides(cell, sides);
    } else if (tool_ == Tool::select && selection_.contains(cell)) {
        lift_selection();
    } else if (tool_ == Tool::select) {
        select({});
    }
}

void Editor::press_sides(Point cell, Point sides) {
    drag_ = {.from = cell, .to = cell, .sides = sides, .box = selection_};
}

void Editor::drag(std::span<const Point> cells) {
    if (!drag_) {
        return;
    }
    std::vector<Point> path{drag_->to};
    path.insert(path.end(), cells.begin(), cells.end());
    path.erase(std::ranges::unique(path).begin(), path.end());
    if (path.size() == 1) {
        return;
    }
    drag_->to = path.back();
    if (tool_ == Tool::brush || tool_ == Tool::eraser) {
        draw(std::move(path));
    } else if (tool_ == Tool::select && !drag_->moving) {
        select(drag_->box.empty()
                   ? spanning(drag_->from, drag_->to)
                   : with_sides_moved(drag_->box, drag_->sides, drag_->to - drag_->from));
    }
}

void Editor::release() {
    erase_if_clicked();
    if (drag_ && (tool_ == Tool::line || tool_ == Tool::rectangle)) {
        draw(shape_path());
    }
    const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
    if (ended && ended->moving && ended->to != ended->from) {
        move_by(ended->to - ended->from);
    }
}

void Editor::cancel() {
    if (drag_) {
        drag_.reset();
    } else if (tool_ == Tool::stamp || tool_ == Tool::eyedropper) {
        use(earlier_tool_);
    } else {
        select({});
    }
}

std::string Editor::shape_size() const {
    if (!drag_ || drag_->to == drag_->from || (tool_ != Tool::line && tool_ != Tool::rectangle)) {
        return {};
    }
    const Rect box = spanning(drag_->from, shape_end());
    const std::string length = with_commas(std::max(box.width, box.height)) + " cells";
    std::string sides = with_commas(box.width) + " × " + with_commas(box.height);
    if (tool_ == Tool::rectangle) {
        return sides;
    }
    return shape_end() == snapped_to_45_degrees(drag_->from, shape_end())
               ? length
               : fmt::format("{}  ·  {}  ·  Shift snaps to 45°", length, sides);
}

State Editor::state() const {
    return state_of(pen, status_.rule);
}

void Editor::choose_state(int wanted) {
    if (wanted <= 0) {
        use(Tool::eraser);
        return;
    }
    pen.state = static_cast<State>(std::min(wanted, status_.rule.states - 1));
    if (tool_ == Tool::eraser) {
        use(Tool::brush);
    }
}

void Editor::pick_state(Point cell) {
    use(earlier_tool_);
    simulation_.ask(
        [cell](World& world) { return world.engine().read(spanning(cell, cell)).at(cell); },
        [this](State picked) { choose_state(picked); });
}

void Editor::stamp(const Cells& cells) {
    take_up({cells, cells.bounds()});
}

void Editor::stamp_selection() {
    simulation_.ask([box = selection_](World& world) { return world.selected(box); },
                    [this](const Cells& cells) {
                        if (cells.empty()) {
                            notices_.inform("There are no live cells in the selection.");
                        } else {
                            stamp(cells);
                        }
                    });
}

void Editor::paste(const Clipping& clipping) {
    take_up(clipping);
    stamp_once_ = true;
}

void Editor::take_up(const Clipping& clipping) {
    use(Tool::stamp);
    stamp_ = gripped(clipping, grip_, status_.rule);
    stamp_phase_ = 0;
}

void Editor::set_grip(Grip grip) {
    grip_ = grip;
    if (pinned_) {
        pinned_ = gripped_cell(stamp_box(), grip);
    }
    stamp_ = gripped(*stamp_, grip, status_.rule);
}

void Editor::place_stamp() {
    const Rect box = stamp_box();
    const bool floats = stamp_once_ && status_.grid.area().contains(box);
    simulation_.post(
        [stamp = stamp_, cell = stamp_place(), mode = paste_mode, floats](World& world) {
            Clipping placed = stamp->moved(cell);
            world.perform(floats ? Action{action::Move{std::move(placed), false, mode}}
                                 : action::Paste{std::move(placed.cells), mode, placed.box});
        });
    pinned_.reset();
    if (stamp_once_) {
        use(Tool::select);
        select(box);
        floating_ = floats;
    }
}

void Editor::select(const Rect& cells) {
    put_down();
    selection_ = cells.intersected(status_.grid.area());
}

void Editor::put_down() {
    if (std::exchange(floating_, false)) {
        simulation_.post(&World::put_down);
    }
}

void Editor::shrink_selection() {
    simulation_.ask([box = selection_](World& world) { return world.selected(box).bounds(); },
                    [this, box = selection_](const Rect& bounds) {
                        if (bounds.empty()) {
                            notices_.inform("There are no live cells in the selection.");
                        } else if (selection_ == box) {
                            select(bounds);
                        }
                    });
}

std::optional<Point> Editor::selection_offset() const {
    if (!floating_ || !status_.floating) {
        return std::nullopt;
    }
    return selection_.origin() - status_.floating->home.origin();
}

void Editor::fill_selection(const Soup& soup, const Symmetry& symmetry) {
    select(selection_);
    if (selection_.empty()) {
        return;
    }
    if (symmetry == symmetries().front()) {
        simulation_.perform(action::Fill{soup, selection_});
    } else {
        simulation_.post([=, box = selection_](World& world) {
            world.perform(
                action::Paste{symmetric_soup(soup, box, symmetry), PasteMode::replace, box});
        });
    }
}

void Editor::clear_selection() {
    if (!selection_.empty()) {
        simulation_.post([box = selection_](World& world) { world.remove_selected(box); });
    }
}

void Editor::alter_selection(action::Alter::Kind kind) {
    select(selection_);
    if (!selection_.empty()) {
        simulation_.perform(action::Alter{kind, selection_});
        if (kind == action::Alter::Kind::advance_outside) {
            explain_phases(status_.rule, notices_);
        }
    }
}

void Editor::copy(std::function<void(std::string)> deliver, Table table) {
    last_copied_ = status_.rule;
    simulation_.ask(
        [selection = selection_, table](World& world) {
            return clipboard_text(selection.empty() ? world.pattern() : excerpt(world, selection),
                                  table);
        },
        std::move(deliver));
}

std::string Editor::with_table(std::string text) const {
    for (const Rule* rule : {&last_copied_, &status_.rule}) {
        // Of two tables of one name, the present one is what pasted cells will run under.
        const bool outranked = rule != &status_.rule && status_.rule.table && rule->table &&
                               rule->table->name() == status_.rule.table->name();
        if (rule->table && !outranked && trimmed(text).ends_with('!') &&
            text.find("rule = " + rule->table->name()) != std::string::npos) {
            text += '\n' + formats::write_table(*rule, "");
        }
    }
    return text;
}

void Editor::cut(std::function<void(std::string)> deliver) {
    last_copied_ = status_.rule;
    simulation_.ask(
        [selection = selection_](World& world) {
            std::string text = clipboard_text(excerpt(world, selection), Table::left_out);
            world.remove_selected(selection);
            return text;
        },
        std::move(deliver));
}

void Editor::expect_undo() {
    if (floating_ && status_.floating) {
        select(status_.floating->home);
    }
}

Point Editor::stamp_place() const {
    return snapped(pinned_.value_or(pointer_), status_.rule);
}

void Editor::move_by(Point offset) {
    offset = lengthened_for_parity(offset, status_.rule);
    if (tool_ != Tool::stamp) {
        rework_selection(selection_.translated(offset), offset);
    } else if (everywhere.contains(stamp_box().translated(offset))) {
        pinned_ = stamp_place() + offset;
    }
}

void Editor::turn(Turn turn) {
    turn = turn_under(status_.rule, turn);
    if (tool_ == Tool::stamp) {
        stamp_ = gripped(stamp_->turned(turn, status_.rule), grip_, status_.rule);
    } else {
        rework_selection(Clipping{.box = selection_}.turned(turn).box, turn);
    }
}

void Editor::advance() {
    if (tool_ != Tool::stamp) {
        if (!floating_ && !selection_.empty()) {
            explain_phases(status_.rule, notices_);
        }
        rework_selection(selection_, rework::Advance{});
        return;
    }
    rephase_stamp([&](Generation now) { return stamp_->advanced(status_.rule, {}, now); }, 1);
}

void Editor::rewind(Generation count) {
    if (tool_ == Tool::stamp) {
        rephase_stamp([&](Generation now) { return stamp_->rewound(status_.rule, now, count); },
                      -count);
        return;
    }
    if (!floating_ && !selection_.empty()) {
        explain_phases(status_.rule, notices_);
    }
    rework_selection(selection_, rework::Rewind{count});
}

void Editor::rephase_stamp(const std::function<Clipping(Generation)>& change, Generation by) {
    // The window waits for this.
    constexpr std::size_t most_bytes = std::size_t{16} << 20U;
    if (stamp_->cells.bytes() > most_bytes) {
        throw InputError{"this stamp is too large to run in hand; place it first"};
    }
    Clipping next =
        change(floor_mod(status_.generation + stamp_phase_, std::ssize(Phases{status_.rule})));
    next.box = next.cells.bounds();
    if (next.cells.empty()) {
        throw InputError{"the stamp would die out in the next generation"};
    }
    if (pinned_) {
        pinned_ = *pinned_ + snapped(gripped_cell(next.box, grip_), status_.rule);
    }
    stamp_ = gripped(next, grip_, status_.rule);
    stamp_phase_ += by;
}

std::optional<Editor::Preview> Editor::preview(Point hovered) const {
    if (tool_ == Tool::stamp) {
        return Preview{stamp_, snapped(pinned_.value_or(hovered), status_.rule),
                       paste_mode == PasteMode::erase};
    }
    if (drag_ && drag_->moving) {
        return Preview{lifted_, lengthened_for_parity(drag_->to - drag_->from, status_.rule)};
    }
    if (!uses_pen()) {
        return std::nullopt;
    }
    const bool shaping = drag_ && (tool_ == Tool::line || tool_ == Tool::rectangle);
    const Rect box = shaping ? spanning(drag_->from, shape_end()) : Rect{};
    // A shape that would take long to trace in every frame is shown by its box alone.
    const std::vector<Point> brushed =
        drag_ && !drag_->stroke.empty() ? drag_->stroke : std::vector{drag_ ? drag_->to : hovered};
    Clipping shape{.box = box};
    if (box.width + box.height <= most_rows_traced / pen.size) {
        shape = {trace(shaping ? shape_path() : brushed, pen, status_.grid.area())};
    }
    return Preview{.clipping = std::make_shared<Clipping>(std::move(shape)),
                   .erases = drag_ ? drag_->erasing : tool_ == Tool::eraser};
}

void Editor::draw(std::vector<Point> path) {
    drag_->stroke.insert(drag_->stroke.end(), path.begin(), path.end());
    trim_to_traceable(drag_->stroke, pen);
    const PasteMode mode = drag_->erasing ? PasteMode::erase : PasteMode::add;
    simulation_.post([path = std::move(path), tip = pen, mode, gesture = gesture_](World& world) {
        Cells cells = trace(path, {tip.size, state_of(tip, world.engine().rule())},
                            world.engine().grid().area());
        if (!cells.empty()) {
            world.perform(action::Paste{std::move(cells), mode}, gesture);
        }
    });
}

void Editor::note_first_cell() {
    if (drag_->erasing || pen.size > 1) {
        return;
    }
    drag_->began_on_own_state = std::make_shared<bool>();
    simulation_.post(
        [found = drag_->began_on_own_state, cell = drag_->from, tip = pen](World& world) {
            Engine& engine = world.engine();
            *found = engine.read(spanning(cell, cell)).at(cell) == state_of(tip, engine.rule());
        });
}

void Editor::erase_if_clicked() {
    if (!drag_ || !drag_->began_on_own_state || drag_->stroke.size() != 1 ||
        drag_->to != drag_->from) {
        return;
    }
    simulation_.post([found = drag_->began_on_own_state, cell = drag_->from,
                      gesture = gesture_](World& world) {
        if (*found) {
            world.perform(action::Paste{trace(std::array{cell}, {}, everywhere), PasteMode::erase},
                          gesture);
        }
    });
}

void Editor::flood(Point cell, bool erasing) {
    simulation_.post([cell, erasing, tip = pen](World& world) {
        Cells cells = flooded(world.engine(), cell, state_of(tip, world.engine().rule()));
        world.perform(action::Paste{std::move(cells), erasing ? PasteMode::erase : PasteMode::add});
    });
}

void Editor::lift_selection() {
    drag_->moving = true;
    lifted_ = std::make_shared<Clipping>(Clipping{.box = selection_});
    simulation_.ask([box = selection_](World& world) { return world.selected(box); },
                    [this, box = selection_](Cells cells) {
                        if (lifted_->box == box) {
                            lifted_ = std::make_shared<Clipping>(Clipping{std::move(cells), box});
                        }
                    });
}

void Editor::rework_selection(const Rect& box, const Rework& rework) {
    if (selection_.empty()) {
        return;
    }
    if (!status_.grid.area().contains(box)) {
        notices_.complain("the selection would reach outside the grid; move it further in first");
        return;
    }
    simulation_.post([from = selection_, rework](World& world) { world.rework(from, rework); });
    floating_ = true;
    selection_ = box;
}

Point Editor::shape_end() const {
    return tool_ == Tool::line && shifted ? snapped_to_45_degrees(drag_->from, drag_->to)
                                          : drag_->to;
}

std::vector<Point> Editor::shape_path() const {
    return tool_ == Tool::line ? std::vector{drag_->from, shape_end()}
                               : path_around(drag_->from, drag_->to);
}

} // namespace tessera
