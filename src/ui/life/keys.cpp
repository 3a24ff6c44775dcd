#include "ui/life/keys.hpp"

#include "ui/life/commands.hpp"
#include "ui/life/speeds.hpp"
#include "ui/life/tools.hpp"
#include "ui/theme.hpp"

namespace tessera::ui {
namespace {

bool handle_control_key(const LifeContext& life, const KeyPress& press) {
    Workspace& workspace = life.workspace;
    switch (press.key) {
    case GLFW_KEY_Z:
        press.shift ? workspace.redo() : workspace.undo();
        return true;
    case GLFW_KEY_Y:
        workspace.redo();
        return true;
    case GLFW_KEY_C:
        copy_to_clipboard(life);
        return true;
    case GLFW_KEY_X:
        cut_to_clipboard(life);
        return true;
    case GLFW_KEY_V:
        press.shift ? workspace.open_text(life.services.window.clipboard())
                    : paste_from_clipboard(life);
        return true;
    case GLFW_KEY_A:
        workspace.editor().use(Tool::select);
        workspace.editor().select(workspace.status().statistics.bounds);
        return true;
    case GLFW_KEY_N:
        workspace.clear();
        return true;
    case GLFW_KEY_O:
        ask_to_open(life);
        return true;
    case GLFW_KEY_S:
        ask_to_save(life);
        return true;
    case GLFW_KEY_R:
        workspace.reset();
        return true;
    default:
        return false;
    }
}

bool handle_playback_key(Workspace& workspace, const KeyPress& press) {
    const int notch = speed_notch(workspace.settings().speed);
    switch (press.key) {
    case GLFW_KEY_ENTER:
        workspace.set_running(!workspace.status().active());
        return true;
    case GLFW_KEY_SPACE:
        workspace.simulation().step(1);
        return true;
    case GLFW_KEY_BACKSPACE:
        workspace.simulation().step_back();
        return true;
    case GLFW_KEY_N:
        workspace.simulation().step(workspace.settings().leap);
        return true;
    case GLFW_KEY_EQUAL:
        workspace.set_speed(speed_at(notch + 1));
        return true;
    case GLFW_KEY_MINUS:
        workspace.set_speed(speed_at(notch - 1));
        return true;
    default:
        return false;
    }
}

bool handle_editing_key(Workspace& workspace, const KeyPress& press) {
    Editor& editor = workspace.editor();
    for (const ToolOffer& offer : tool_offers) {
        if (press.key == offer.key.front()) {
            editor.use(offer.tool);
            return true;
        }
    }
    switch (press.key) {
    case GLFW_KEY_COMMA:
        editor.pen.size = std::max(editor.pen.size - 1, 1);
        return true;
    case GLFW_KEY_PERIOD:
        editor.pen.size = std::min(editor.pen.size + 1, Pen::max_size);
        return true;
    case GLFW_KEY_R:
        editor.turn(press.shift ? Turn::anticlockwise : Turn::clockwise);
        return true;
    case GLFW_KEY_X:
        editor.turn(Turn::left_right);
        return true;
    case GLFW_KEY_Y:
        editor.turn(Turn::up_down);
        return true;
    case GLFW_KEY_D:
        roll_dice(workspace);
        return true;
    case GLFW_KEY_DELETE:
        editor.clear_selection();
        return true;
    default:
        return false;
    }
}

bool handle_arrow_key(Workspace& workspace, const KeyPress& press) {
    const Point way{(press.key == GLFW_KEY_RIGHT ? 1 : 0) - (press.key == GLFW_KEY_LEFT ? 1 : 0),
                    (press.key == GLFW_KEY_DOWN ? 1 : 0) - (press.key == GLFW_KEY_UP ? 1 : 0)};
    if (way == Point{}) {
        return false;
    }
    if (press.shift) {
        workspace.editor().move_selection(way);
    } else {
        workspace.pan(glm::dvec2{way.x, way.y} * double{-px(48)});
    }
    return true;
}

bool handle_view_key(const LifeContext& life, const KeyPress& press) {
    Settings& settings = life.workspace.settings();
    Window& window = life.services.window;
    switch (press.key) {
    case GLFW_KEY_LEFT_BRACKET:
    case GLFW_KEY_RIGHT_BRACKET:
        zoom_by(life.workspace, press.key == GLFW_KEY_LEFT_BRACKET ? -1 : 1);
        return true;
    case GLFW_KEY_F:
        settings.follow = settings.follow != press.shift;
        life.workspace.fit();
        return true;
    case GLFW_KEY_G:
        settings.style.grid_lines = !settings.style.grid_lines;
        return true;
    case GLFW_KEY_P:
        settings.panel_open = !settings.panel_open;
        return true;
    case GLFW_KEY_F11:
        window.set_full_screen(!window.full_screen());
        return true;
    case GLFW_KEY_ESCAPE:
        window.full_screen() ? window.set_full_screen(false) : life.workspace.editor().cancel();
        return true;
    default:
        return false;
    }
}

/// Whether holding a key down should do its work again and again.
bool repeats(const KeyPress& press) {
    constexpr std::array with_control{GLFW_KEY_Z, GLFW_KEY_Y};
    constexpr std::array alone{GLFW_KEY_SPACE,        GLFW_KEY_BACKSPACE, GLFW_KEY_N,
                               GLFW_KEY_EQUAL,        GLFW_KEY_MINUS,     GLFW_KEY_COMMA,
                               GLFW_KEY_PERIOD,       GLFW_KEY_LEFT,      GLFW_KEY_RIGHT,
                               GLFW_KEY_UP,           GLFW_KEY_DOWN,      GLFW_KEY_LEFT_BRACKET,
                               GLFW_KEY_RIGHT_BRACKET};
    return press.control ? std::ranges::count(with_control, press.key) > 0
                         : std::ranges::count(alone, press.key) > 0;
}

} // namespace

bool handle_life_key(const LifeContext& life, const KeyPress& press) {
    // A held key must not pile up work that goes on after it is let go.
    if (press.repeat && (!repeats(press) || life.workspace.busy())) {
        return true;
    }
    if (press.control) {
        return handle_control_key(life, press);
    }
    return handle_playback_key(life.workspace, press) ||
           handle_editing_key(life.workspace, press) || handle_arrow_key(life.workspace, press) ||
           handle_view_key(life, press);
}

std::vector<Shortcut> life_shortcuts() {
    return {
        {"Enter", "Run or pause"},
        {"Space, Backspace", "Step forwards, back"},
        {"N", "Step many generations"},
        {"+ and -", "Faster, slower"},
        {"Ctrl+R", "Back to the start"},
        {"Drag, right-drag", "Paint, erase"},
        {"B, E, L, O", "Brush, eraser, line, rectangle"},
        {"T, S, H", "Stamp, select, move the view"},
        {", and .", "Smaller, larger brush"},
        {"R, Shift+R", "Rotate the stamp or selection"},
        {"X, Y", "Flip the stamp or selection"},
        {"Shift+arrows", "Move the selection"},
        {"Ctrl+A, Delete", "Select all, clear the selection"},
        {"D", "Fill at random"},
        {"Esc", "Put away, deselect"},
        {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
        {"Ctrl+X, C, V", "Cut, copy, paste"},
        {"Ctrl+Shift+V", "Open the clipboard's pattern"},
        {"Ctrl+N, O, S", "New, open, save"},
        {"Wheel, [ and ]", "Zoom"},
        {"Middle-drag, arrows", "Move the view"},
        {"F, Shift+F", "Fit the pattern, follow it"},
        {"G, P", "Grid lines, side panel"},
        {"F11", "Full screen"},
    };
}

} // namespace tessera::ui
