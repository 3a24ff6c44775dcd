#pragma once

#include "analysis/search/symmetry.hpp"
#include "workspace/shapes.hpp"
#include "world/simulation.hpp"

namespace tessera {

/// Those that draw with the pen come first.
enum class Tool { brush, eraser, line, rectangle, stamp, flood, select, pan, eyedropper };

/// The cell of a stamp's box that is under the pointer.
enum class Grip { middle, top_left, top_right, bottom_right, bottom_left };

/// Turns what the pointer does into edits of the world.
class Editor {
public:
    /// `status` is kept up to date by its owner.
    Editor(Simulation& simulation, const Status& status, Notices& notices);

    /// What the brush, the line and the rectangle draw with.
    Pen pen;
    PasteMode paste_mode = PasteMode::add;
    /// Shift is held: a line snaps to 45 degrees, and a press extends the selection.
    bool shifted = false;

    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] bool uses_pen() const { return tool_ < Tool::stamp; }
    /// A tool that puts cells down ends the selection.
    void use(Tool tool);

    /// Takes in the status. Call this only when that is up to date with all commands.
    void update();

    /// Where the pointer is, or was last.
    void point_at(Point cell) { pointer_ = cell; }
    [[nodiscard]] Point pointer() const { return pointer_; }
    /// With `erasing`, a drawing tool kills cells instead.
    void press(Point cell, bool erasing = false);
    /// Begins a drag of some sides of the selection, as `sides_at` gives them.
    void press_sides(Point cell, Point sides);
    void drag(std::span<const Point> cells);
    void release();
    /// Abandons the drag, or else puts the stamp away, or else drops the selection.
    void cancel();
    [[nodiscard]] bool dragging() const { return drag_.has_value(); }
    /// The size of the line or rectangle that is being dragged, in words. Otherwise it is empty.
    [[nodiscard]] std::string shape_size() const;

    /// The state that the pen paints under the present rule.
    [[nodiscard]] State state() const;
    /// Paints with this state, or the nearest that the rule has. 0 takes up the eraser.
    void choose_state(int wanted);

    /// Takes up the stamp tool with these cells, to be placed by each click.
    void stamp(const Cells& cells);
    void stamp_selection();
    /// The same for one click, after which the pasted cells are the selection, and float.
    void paste(const Clipping& clipping);
    [[nodiscard]] Grip grip() const { return grip_; }
    void set_grip(Grip grip);
    [[nodiscard]] const Cells& stamp_cells() const { return stamp_->cells; }
    /// Where the stamp would land. Once it has been moved by keys, it stays put until it is placed.
    [[nodiscard]] Rect stamp_box() const { return stamp_->box.translated(stamp_place()); }
    [[nodiscard]] bool stamp_pinned() const { return tool_ == Tool::stamp && pinned_; }
    /// How many generations the stamp has been advanced.
    [[nodiscard]] Generation stamp_phase() const { return stamp_phase_; }
    /// Whether the stamp is waiting for one placing, which Enter can do.
    [[nodiscard]] bool placing() const { return stamp_pinned() || stamp_once_; }
    void place_stamp();

    /// Empty if nothing is selected.
    [[nodiscard]] const Rect& selection() const { return selection_; }
    /// Cells that float are put down.
    void select(const Rect& cells);
    void shrink_selection();
    /// How far the selection is from where it was picked up. Empty unless it floats.
    [[nodiscard]] std::optional<Point> selection_offset() const;
    void fill_selection(const Soup& soup, const Symmetry& symmetry = symmetries().front());
    void clear_selection();
    void alter_selection(action::Alter::Kind kind);
    enum class Table { left_out, added };
    /// Gives the selection, or else the whole pattern, as RLE to `deliver`.
    void copy(std::function<void(std::string)> deliver, Table table = Table::left_out);
    /// Text to be pasted, with the rule table that it lacks if that is the one last left out, or
    /// the present one.
    [[nodiscard]] std::string with_table(std::string text) const;
    /// Copies the selection, which is cleared only if it could be copied.
    void cut(std::function<void(std::string)> deliver);
    /// Call before an undo, which takes floating cells back to where they came from.
    void expect_undo();

    /// The box of the stamp while that is in use, and otherwise the selection.
    [[nodiscard]] Rect held_box() const { return tool_ == Tool::stamp ? stamp_box() : selection_; }
    /// Each of these changes what is in that box. A selection then floats: until it is put down, it
    /// does no harm to what it covers.
    void move_by(Point offset);
    void turn(Turn turn);
    void advance();
    void rewind(Generation count);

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
        /// Or it began on these sides of this selection.
        Point sides;
        Rect box;
        /// The latest corners of what the brush has drawn. They are shown until it is let go.
        std::vector<Point> stroke;
        /// For the finest brush: whether its first cell had the pen's state already. Only the
        /// simulation's thread reads and writes it.
        std::shared_ptr<bool> began_on_own_state;
    };

    void draw(std::vector<Point> path);
    /// A click on a cell that is painted already erases it. Only the release tells it from a drag.
    void note_first_cell();
    void erase_if_clicked();
    void flood(Point cell, bool erasing);
    void pick_state(Point cell);
    void rephase_stamp(const std::function<Clipping(Generation)>& change, Generation by);
    [[nodiscard]] Point shape_end() const;
    [[nodiscard]] Point stamp_place() const;
    void take_up(const Clipping& clipping);
    void lift_selection();
    /// `box` is where the selection is expected to end up.
    void rework_selection(const Rect& box, const Rework& rework);
    void put_down();
    [[nodiscard]] std::vector<Point> shape_path() const;

    Simulation& simulation_;
    const Status& status_;
    Notices& notices_;
    Tool tool_ = Tool::brush;
    /// The stamp and the eyedropper give way to this again.
    Tool earlier_tool_ = Tool::brush;
    Rule last_copied_;
    std::optional<Drag> drag_;
    Gesture gesture_ = lone_gesture;
    Point pointer_;
    Rect selection_;
    /// The world may have the selection's cells floating.
    bool floating_ = false;
    Grip grip_ = Grip::middle;
    std::optional<Point> pinned_;
    Generation stamp_phase_ = 0;
    /// The cell that it is gripped by is the origin.
    std::shared_ptr<const Clipping> stamp_;
    bool stamp_once_ = false;
    /// The selection's cells, to show while they are being moved.
    std::shared_ptr<const Clipping> lifted_;
};

} // namespace tessera
