#include "e2e/viewer.hpp"

#include "catch.hpp"
#include "e2e/display.hpp"
#include "locations.hpp"
#include "support/stopwatch.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>
#include <thread>

namespace {

/// Generous, because only a failing test waits this long.
constexpr double patience_seconds = 40;

std::string text_of(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream{path}.rdbuf();
    return text.str();
}

void add_move(std::vector<std::string>& words, Pixel position) {
    words.insert(words.end(), {"mousemove", "--window", "WINDOW",
                               std::to_string(static_cast<int>(std::floor(position.x))),
                               std::to_string(static_cast<int>(std::floor(position.y)))});
}

} // namespace

Viewer::Viewer(const std::vector<std::string>& arguments, std::vector<std::string> environment)
    : environment_{std::move(environment)} {
    use_private_display();
    start(arguments);
}

void Viewer::start(const std::vector<std::string>& arguments) {
    std::filesystem::remove(file("widgets"));
    std::vector<std::string> words{"env",
                                   "--chdir=" + home_.path().string(),
                                   "XDG_STATE_HOME=" + file("state").string(),
                                   "TESSERA_WIDGET_MAP=" + file("widgets").string(),
                                   "TESSERA_GL_DEBUG=1",
                                   "TESSERA_SCALE=1"};
    words.insert(words.end(), environment_.begin(), environment_.end());
    words.emplace_back(program_under_test());
    words.insert(words.end(), arguments.begin(), arguments.end());
    process_.emplace(words, file("output"));
    REQUIRE(settled_after() == 0);
    std::istringstream{xdotool({"search", "--all", "--onlyvisible", "--pid",
                                std::to_string(process_->id()), "--name", "Tessera"})} >>
        window_;
    xdotool({"windowfocus", "WINDOW"});
}

void Viewer::quit() {
    xdotool({"key", "ctrl+q"});
    wait_until("the program to quit", [&] { return !process_->running(); });
    INFO(output());
    REQUIRE(process_->wait() == 0);
}

int Viewer::kill(int signal) {
    process_->signal(signal);
    wait_until("the program to end", [&] { return !process_->running(); });
    return process_->wait();
}

void Viewer::click(const std::string& name) {
    wait_until(name + " to be enabled and in view", [&] {
        const Widget widget = find(name);
        const Pixel centre = widget.centre();
        const bool above = centre.y < widget.clip_top;
        if (!above && centre.y < widget.clip_bottom) {
            return widget.value != "disabled";
        }
        std::vector<std::string> words;
        add_move(words, {centre.x, above ? widget.clip_top + 4 : widget.clip_bottom - 4});
        words.insert(words.end(), {"click", above ? "4" : "5"});
        send(words, 1);
        return false;
    });
    click(find(name).centre());
}

void Viewer::click(Pixel position, int button) {
    drag({position}, button);
}

void Viewer::move(Pixel position) {
    std::vector<std::string> words;
    add_move(words, position);
    // A key that does nothing, so that there is a release to wait for.
    words.insert(words.end(), {"key", "F9"});
    send(words, 1);
}

void Viewer::drag(const std::vector<Pixel>& path, int button) {
    std::vector<std::string> words;
    add_move(words, path.front());
    words.insert(words.end(), {"mousedown", std::to_string(button)});
    std::for_each(path.begin() + 1, path.end(), [&](Pixel next) { add_move(words, next); });
    words.insert(words.end(), {"mouseup", std::to_string(button)});
    send(words, 1);
}

void Viewer::press(const std::string& keys) {
    // GLFW takes a release and a press of one key within 20 ms for the key being held down.
    std::vector<std::string> words{"key", "--delay", "50"};
    std::istringstream names{keys};
    for (std::string name; names >> name;) {
        words.push_back(name);
    }
    send(words, static_cast<int>(std::ssize(words) - 3 + std::ranges::count(keys, '+')));
}

void Viewer::tab_to(const std::string& name) {
    wait_until("the focus to reach " + name, [&] {
        press("Tab");
        return value("focus") == name;
    });
}

void Viewer::fill(const std::string& name, const std::string& text) {
    click(name);
    press("ctrl+a BackSpace");
    type(name, text);
}

void Viewer::type(const std::string& name, const std::string& text) {
    send({"type", "--delay", "25", "--", text}, 0);
    wait_until(name + " to hold " + text, [&] { return value(name) == text; });
    // Typing lets go of an unknown number of keys, so wait for the count to stand still.
    for (int before = -1; before != settled_after();) {
        before = settled_after();
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
    }
}

void Viewer::resize(int width, int height) {
    xdotool({"windowsize", "--sync", "WINDOW", std::to_string(width), std::to_string(height)});
    move({1, 1});
}

Widget Viewer::find(const std::string& name) {
    std::optional<Widget> found;
    wait_until("a widget called " + name, [&] { return (found = look_for(name)).has_value(); });
    return *found;
}

bool Viewer::shows(const std::string& name, const std::string& part) const {
    return std::ranges::any_of(widgets(), [&](const Widget& widget) {
        return widget.name == name && widget.value.find(part) != std::string::npos;
    });
}

void Viewer::expect(const std::string& name, const std::string& expected) {
    REQUIRE_NOTHROW(
        wait_until(name + " to be " + expected, [&] { return value(name) == expected; }));
}

void Viewer::expect_part(const std::string& name, const std::string& part) {
    REQUIRE_NOTHROW(wait_until(name + " to mention " + part, [&] { return shows(name, part); }));
}

void Viewer::wait_until(const std::string& what, const std::function<bool()>& condition) {
    const tessera::Stopwatch clock;
    for (bool alive = true; !condition(); alive = process_->running()) {
        if (!alive || clock.seconds() > patience_seconds) {
            throw std::runtime_error{"waited in vain for " + what + "\n" + output() +
                                     text_of(file("widgets"))};
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
}

unsigned Viewer::colour_at(Pixel position) {
    Process{{"xwd", "-silent", "-id", window_}, file("screen")}.wait();
    const std::string dump = text_of(file("screen"));
    const auto byte = [&](std::size_t at) {
        return unsigned{static_cast<std::uint8_t>(dump.at(at))};
    };
    // The header is big-endian words. After it come 12 bytes for each colour, then BGRX pixels.
    const auto word = [&](std::size_t index) {
        return byte(4 * index + 2) << 8U | byte(4 * index + 3);
    };
    const std::size_t at = word(0) + 12 * word(19) +
                           word(12) * static_cast<std::size_t>(position.y) +
                           word(11) / 8 * static_cast<std::size_t>(position.x);
    return byte(at + 2) << 16U | byte(at + 1) << 8U | byte(at);
}

std::string Viewer::clipboard() const {
    const int status = Process{{"xclip", "-selection", "clipboard", "-out"}, file("pasted")}.wait();
    return status == 0 ? text_of(file("pasted")) : "";
}

void Viewer::set_clipboard(const std::string& text) {
    std::ofstream{file("copied")} << text;
    clipboard_owner_.emplace(
        std::vector<std::string>{"xclip", "-selection", "clipboard", "-quiet", file("copied")},
        file("xclip"));
    wait_until("the clipboard to be filled", [&] { return clipboard() == text; });
}

std::string Viewer::output() const {
    return text_of(file("output"));
}

std::string Viewer::xdotool(std::vector<std::string> words) {
    std::ranges::replace(words, std::string{"WINDOW"}, window_);
    words.insert(words.begin(), {"env", "LC_ALL=C.UTF-8", "xdotool"});
    if (Process{words, file("xdotool")}.wait() != 0) {
        throw std::runtime_error{"xdotool " + words[3] + " failed: " + text_of(file("xdotool"))};
    }
    return text_of(file("xdotool"));
}

std::vector<Widget> Viewer::widgets() const {
    std::vector<Widget> all;
    std::ifstream lines{file("widgets")};
    for (Widget next; std::getline(lines >> std::ws, next.name, '\t');) {
        std::getline(lines, next.value, '\t');
        lines >> next.min.x >> next.min.y >> next.max.x >> next.max.y >> next.clip_top >>
            next.clip_bottom;
        all.push_back(next);
    }
    return all;
}

std::optional<Widget> Viewer::look_for(const std::string& name) const {
    std::optional<Widget> last;
    for (const Widget& widget : widgets()) {
        if (widget.name == name) {
            last = widget;
        }
    }
    return last;
}

int Viewer::settled_after() {
    return std::stoi(value("settled after"));
}

void Viewer::send(const std::vector<std::string>& words, int releases) {
    const int target = settled_after() + releases;
    xdotool(words);
    wait_until("the input to be handled", [&] { return settled_after() >= target; });
}
