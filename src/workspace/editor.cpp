#include "workspace/editor.hpp"

namespace tessera {
namespace {

std::shared_ptr<const Clipping> centred(const Clipping& clipping) {
    const Rect& box = clipping.box;
    return std::make_shared<Clipping>(
        clipping.moved(Rect::centred(box.width, box.height).origin() - box.origin()));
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
    : simulation_{simulation}, status_{status}, notices_{notices}, stamp_{centred(first_stamp())} {}

void Editor::use(Tool tool) {
    if (tool == Tool::stamp && tool_ != Tool::stamp) {
        tool_before_stamp_ = tool_;
    }
    tool_ = tool;
    stamp_once_ = false;
    drag_.reset();
    if (tool != Tool::select && tool != Tool::pan) {
        selection_ = {};
    }
}

void Editor::press(Point cell, bool erasing) {
    gesture_ = simulation_.new_gesture();
    drag_ = {.from = cell, .to = cell, .erasing = erasing || tool_ == Tool::eraser};
    if (tool_ == Tool::brush || tool_ == Tool::eraser) {
        draw({cell});
    } else if (tool_ == Tool::stamp) {
        drag_.reset();
        erasing ? cancel() : place_stamp(cell);
    } else if (tool_ == Tool::select && selection_.contains(cell)) {
        lift_selection();
    } else if (tool_ == Tool::select) {
        selection_ = {};
    }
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
        select(spanning(drag_->from, drag_->to));
    }
}

void Editor::release() {
    if (drag_ && (tool_ == Tool::line || tool_ == Tool::rectangle)) {
        draw(shape_path());
    }
    const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
    if (ended && ended->moving && ended->to != ended->from) {
        move_selection(ended->to - ended->from);
    }
}

void Editor::cancel() {
    if (drag_) {
        drag_.reset();
    } else if (tool_ == Tool::stamp) {
        use(tool_before_stamp_);
    } else {
        selection_ = {};
    }
}

void Editor::stamp(const Cells& cells) {
    use(Tool::stamp);
    stamp_ = centred({cells, cells.bounds()});
}

void Editor::stamp_selection() {
    simulation_.ask([box = selection_](World& world) { return world.engine().read(box); },
                    [this](const Cells& cells) {
                        if (cells.empty()) {
                            notices_.inform("There are no live cells in the selection.");
                        } else {
                            stamp(cells);
                        }
                    });
}

void Editor::paste(const Clipping& clipping) {
    use(Tool::stamp);
    stamp_ = centred(clipping);
    stamp_once_ = true;
}

void Editor::select(const Rect& cells) {
    selection_ = cells.intersected(status_.grid.area());
}

void Editor::fill_selection(const Soup& soup) {
    select(selection_);
    if (!selection_.empty()) {
        simulation_.perform(action::Fill{soup, selection_});
    }
}

void Editor::move_selection(Point offset) {
    rework_selection(selection_.translated(offset),
                     [offset](const Clipping& clipping) { return clipping.moved(offset); });
}

void Editor::turn(Turn turn) {
    if (tool_ == Tool::stamp) {
        stamp_ = centred(stamp_->turned(turn));
    } else {
        rework_selection(Clipping{.box = selection_}.turned(turn).box,
                         [turn](const Clipping& clipping) { return clipping.turned(turn); });
    }
}

std::optional<Editor::Preview> Editor::preview(Point hovered) const {
    if (tool_ == Tool::stamp) {
        return Preview{stamp_, hovered, paste_mode == PasteMode::erase};
    }
    if (drag_ && drag_->moving) {
        return Preview{lifted_, drag_->to - drag_->from};
    }
    if (!uses_pen()) {
        return std::nullopt;
    }
    const bool shaping = drag_ && (tool_ == Tool::line || tool_ == Tool::rectangle);
    const Rect box = shaping ? spanning(drag_->from, drag_->to) : Rect{};
    // A shape that would take long to trace in every frame is shown by its box alone.
    constexpr Coordinate most_rows_traced = 20000;
    Clipping shape{.box = box};
    if (box.width + box.height <= most_rows_traced / pen.size) {
        shape = {trace(shaping ? shape_path() : std::vector{drag_ ? drag_->to : hovered}, pen,
                       status_.grid.area())};
    }
    return Preview{.clipping = std::make_shared<Clipping>(std::move(shape)),
                   .erases = drag_ ? drag_->erasing : tool_ == Tool::eraser};
}

void Editor::draw(std::vector<Point> path) {
    const PasteMode mode = drag_->erasing ? PasteMode::erase : PasteMode::add;
    simulation_.post([path = std::move(path), tip = pen, mode, gesture = gesture_](World& world) {
        const int state = std::clamp<int>(tip.state, 1, world.engine().rule().states - 1);
        Cells cells =
            trace(path, {tip.size, static_cast<State>(state)}, world.engine().grid().area());
        if (!cells.empty()) {
            world.perform(action::Paste{std::move(cells), mode}, gesture);
        }
    });
}

void Editor::place_stamp(Point cell) {
    simulation_.post([stamp = stamp_, cell, mode = paste_mode](World& world) {
        Clipping placed = stamp->moved(cell);
        world.perform(action::Paste{std::move(placed.cells), mode, placed.box});
    });
    if (stamp_once_) {
        use(Tool::select);
        select(stamp_->box.translated(cell));
    }
}

void Editor::lift_selection() {
    drag_->moving = true;
    lifted_ = std::make_shared<Clipping>(Clipping{.box = selection_});
    simulation_.ask([box = selection_](World& world) { return world.engine().read(box); },
                    [this, box = selection_](Cells cells) {
                        if (lifted_->box == box) {
                            lifted_ = std::make_shared<Clipping>(Clipping{std::move(cells), box});
                        }
                    });
}

void Editor::rework_selection(const Rect& box, std::function<Clipping(const Clipping&)> change) {
    if (selection_.empty()) {
        return;
    }
    if (!status_.grid.area().contains(box)) {
        notices_.complain("the selection would reach outside the grid; move it further in first");
        return;
    }
    simulation_.post([from = selection_, change = std::move(change)](World& world) {
        Clipping changed = change({world.engine().read(from), from});
        world.perform(action::Paste{.cells = std::move(changed.cells), .lifted = from});
    });
    selection_ = box;
}

std::vector<Point> Editor::shape_path() const {
    return tool_ == Tool::line ? std::vector{drag_->from, drag_->to}
                               : path_around(drag_->from, drag_->to);
}

} // namespace tessera
