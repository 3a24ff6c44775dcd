#pragma once

#include "e2e/process.hpp"
#include "temporary_folder.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

/// A position in the window.
struct Pixel {
    double x = 0;
    double y = 0;
};

/// A line of the window's widget map; see src/ui/widgets/widget_map.hpp.
struct Widget {
    std::string name;
    std::string value;
    Pixel min;
    Pixel max;
    double clip_top = 0;
    double clip_bottom = 0;

    /// The point that is these fractions of the way across and down.
    [[nodiscard]] Pixel at(double across, double down) const {
        return {min.x + (max.x - min.x) * across, min.y + (max.y - min.y) * down};
    }
    [[nodiscard]] Pixel centre() const { return at(0.5, 0.5); }
};

/// The real program in its real window, with a state folder of its own, driven by xdotool.
/// Every action returns once the window has handled it. Whatever waits throws, with the widget map
/// and the program's output, if it waits in vain.
class Viewer {
public:
    /// `environment` holds NAME=VALUE settings.
    explicit Viewer(const std::vector<std::string>& arguments = {},
                    std::vector<std::string> environment = {});

    /// Starts the program again, with the same state folder, after quit or kill.
    void start(const std::vector<std::string>& arguments = {});
    /// Quits with Ctrl+Q. Throws unless the program ends well and without OpenGL errors.
    void quit();
    /// Sends a signal and returns the exit status.
    int kill(int signal);

    /// Clicks a widget, scrolling to it first if need be.
    void click(const std::string& name);
    void click(Pixel position, int button = 1);
    void move(Pixel position);
    /// Presses at the first position, passes through the others and lets go.
    void drag(const std::vector<Pixel>& path, int button = 1);
    /// Keys as xdotool names them, with spaces between: "ctrl+z Left space".
    void press(const std::string& keys);
    /// Presses Tab until this control has the focus.
    void tab_to(const std::string& name);
    /// Replaces the text of a field, without pressing Enter.
    void fill(const std::string& name, const std::string& text);
    /// Types into the field that has the keyboard, until it holds just this text.
    void type(const std::string& name, const std::string& text);
    void resize(int width, int height);

    /// Waits for a widget. Of several with one name this is the last drawn, which is on top.
    [[nodiscard]] Widget find(const std::string& name);
    [[nodiscard]] std::string value(const std::string& name) { return find(name).value; }
    /// Whether there is now a widget of this name whose value contains `part`.
    [[nodiscard]] bool shows(const std::string& name, const std::string& part = "") const;
    /// Asserts that a widget's value is, or soon becomes, `expected`.
    void expect(const std::string& name, const std::string& expected);
    /// Asserts that shows(name, part) is, or soon becomes, true.
    void expect_part(const std::string& name, const std::string& part);
    void wait_until(const std::string& what, const std::function<bool()>& condition);

    /// The colour on the screen, as 0xRRGGBB.
    [[nodiscard]] unsigned colour_at(Pixel position);
    [[nodiscard]] std::string clipboard() const;
    /// Offers text on the clipboard, as another program would, until this viewer goes.
    void set_clipboard(const std::string& text);

    /// A path in the folder that the program runs in.
    [[nodiscard]] std::filesystem::path file(const std::string& name) const { return home_ / name; }
    [[nodiscard]] std::filesystem::path state_folder() const { return home_ / "state/tessera"; }
    /// What the program has printed.
    [[nodiscard]] std::string output() const;
    /// Runs xdotool, in whose arguments WINDOW stands for the window, and returns its output.
    std::string xdotool(std::vector<std::string> words);

private:
    [[nodiscard]] std::vector<Widget> widgets() const;
    [[nodiscard]] std::optional<Widget> look_for(const std::string& name) const;
    /// Sends input that lets go of `releases` keys or buttons, and waits until it is handled.
    void send(const std::vector<std::string>& words, int releases);
    [[nodiscard]] int settled_after();

    TemporaryFolder home_;
    std::vector<std::string> environment_;
    std::optional<Process> process_;
    std::optional<Process> clipboard_owner_;
    std::string window_;
};
