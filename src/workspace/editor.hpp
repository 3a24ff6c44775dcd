#pragma once

#include "workspace/shapes.hpp"
#include "world/simulation.hpp"

namespace tessera {

/// Those that draw with the pen come first.
enum class Tool { brush, eraser, line, rectangle, stamp, select, pan };

/// Turns what the pointer does into edits of the world.
class Editor {
public:
    /// `status` is kept up to date by its owner.
    Editor(Simulation& simulation, const Status& status, Notices& notices);

    /// What the brush, the line and the rectangle draw with.
    Pen pen;
    PasteMode paste_mode = PasteMode::add;

    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] bool uses_pen() const { return tool_ < Tool::stamp; }
    /// A tool that puts cells down ends the selection.
    void use(Tool tool);

    /// With `erasing`, a drawing tool kills cells instead.
    void press(Point cell, bool erasing = false);
    void drag(std::span<const Point> cells);
    void release();
    /// Abandons the drag, or else puts the stamp away, or else drops the selection.
    void cancel();
    [[nodiscard]] bool dragging() const { return drag_.has_value(); }

    /// Takes up the stamp tool with these cells, to be placed by each click.
    void stamp(const Cells& cells);
    void stamp_selection();
    /// The same for one click, after which the pasted box is the selection.
    void paste(const Clipping& clipping);

    /// Empty if nothing is selected.
    [[nodiscard]] const Rect& selection() const { return selection_; }
    void select(const Rect& cells);
    void fill_selection(const Soup& soup);
    void clear_selection() { fill_selection({.density = 0}); }
    void move_selection(Point offset);
    /// Turns the stamp while that is in use, and otherwise the selection.
    void turn(Turn turn);

    /// What a click or a release at `hovered` would put down: `cells` and `box`, moved by `offset`.
    struct Preview {
        std::shared_ptr<const Clipping> clipping;
        Point offset;
        bool erases = false;
    };
    [[nodiscard]] std::optional<Preview> preview(Point hovered) const;

private:
    struct Drag {
        Point from;
        Point to;
        bool erasing = false;
        /// It began inside the selection, which it moves.
        bool moving = false;
    };

    void draw(std::vector<Point> path);
    void place_stamp(Point cell);
    void lift_selection();
    /// Takes the selected cells out, and puts them down in `box` as `change` leaves them.
    void rework_selection(const Rect& box, std::function<Clipping(const Clipping&)> change);
    [[nodiscard]] std::vector<Point> shape_path() const;

    Simulation& simulation_;
    const Status& status_;
    Notices& notices_;
    Tool tool_ = Tool::brush;
    Tool tool_before_stamp_ = Tool::brush;
    std::optional<Drag> drag_;
    Gesture gesture_ = lone_gesture;
    Rect selection_;
    /// Its box is centred on the origin.
    std::shared_ptr<const Clipping> stamp_;
    bool stamp_once_ = false;
    /// The selection's cells, to show while they are being moved.
    std::shared_ptr<const Clipping> lifted_;
};

} // namespace tessera
