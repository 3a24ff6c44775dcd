#pragma once

#include "automaton/pattern.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera::script {

struct View {
    Point centre;
    /// Pixels to a cell.
    double zoom = 32;

    bool operator==(const View&) const = default;
};

/// What both the user and a script can change about how cells are shown and drawn.
struct Display {
    View view;
    /// In pixels.
    Point size{800, 600};
    /// The cell under the mouse.
    std::optional<Point> pointer;
    /// One of Golly's names for its tools.
    std::string cursor = "Draw";
    State drawing_state = 1;
    bool grid_lines = true;
    bool follow = false;
    /// What the script calls itself, if anything.
    std::string title;

    bool operator==(const Display&) const = default;
};

struct Question {
    enum class Kind { text, choice, permission, file_to_open, file_to_save, folder };

    Kind kind = Kind::text;
    std::string title;
    std::string message;
    /// The text or the path to begin with.
    std::string suggestion;
    /// For a choice or a permission: the answers, of which the first is the usual one.
    std::vector<std::string> choices;
};

/// Whoever runs a script: a terminal or the window. It is called on the script's thread.
class Host {
public:
    Host() = default;
    virtual ~Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    /// How many times the user has asked the script to stop.
    [[nodiscard]] virtual int stops() = 0;
    virtual void print(std::string_view text) = 0;
    /// A line that says how the script is getting on.
    virtual void show(const std::string& text) = 0;
    virtual void complain(const std::string& text) = 0;
    /// Waits for the answer. Empty if the user cancels.
    [[nodiscard]] virtual std::optional<std::string> ask(const Question& question) = 0;

    // Without a window, these only remember what they are told.
    [[nodiscard]] virtual Display display() { return display_; }
    virtual void set_display(const Display& display) { display_ = display; }
    [[nodiscard]] virtual std::string clipboard() { return clipboard_; }
    virtual void set_clipboard(std::string text) { clipboard_ = std::move(text); }

    /// Whether anybody sees the cells while the script runs. Only then is `draw` called.
    [[nodiscard]] virtual bool watches() const { return false; }
    virtual void draw(const Pattern& /*pattern*/, const Rect& /*selection*/) {}
    /// The next key or click, in Golly's words, or nothing. The first call starts to collect them,
    /// and one without `wanted` ends that.
    [[nodiscard]] virtual std::string next_event(bool /*wanted*/) { return {}; }

private:
    Display display_;
    std::string clipboard_;
};

} // namespace tessera::script
