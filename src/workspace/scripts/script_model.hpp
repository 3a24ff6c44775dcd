#pragma once

#include "script/lua/interpreter.hpp"
#include "workspace/scripts/script_layers.hpp"
#include "workspace/scripts/window_host.hpp"
#include "workspace/workspace.hpp"

namespace tessera {

/// Runs scripts and typed lines in a workspace, one at a time and off the window's thread.
class ScriptModel {
public:
    /// What it needs of the window. `wake` is called on the script's thread.
    struct Desktop {
        std::function<void()> wake = [] {};
        std::function<std::string()> clipboard = [] { return std::string{}; };
        std::function<void(const std::string&)> set_clipboard = [](const std::string&) {};
    };

    ScriptModel(Workspace& workspace, StateStore& store, Desktop desktop);
    /// Stops the script, and keeps what it has made.
    ~ScriptModel();
    ScriptModel(const ScriptModel&) = delete;
    ScriptModel& operator=(const ScriptModel&) = delete;

    bool console_open = false;

    /// Throws InputError if the file cannot be read, or a script is running.
    void run_file(const std::filesystem::path& file);
    void run(const ScriptText& script);
    /// Its globals last until the next line.
    void run_line(const std::string& line);
    /// A script may tidy up after the first request, but not after a second.
    void stop();
    /// Call once a frame. `pointer` is the cell under the mouse.
    void update(std::optional<Point> pointer = {});

    [[nodiscard]] bool running() const { return waiting_ || host_; }
    [[nodiscard]] double seconds() const { return since_start_.seconds(); }
    [[nodiscard]] const std::string& title() const { return title_; }
    /// The last text that it has given to `show`.
    [[nodiscard]] const std::string& shown() const { return shown_; }
    /// What scripts have printed, the lines that were typed, and errors.
    [[nodiscard]] const std::string& console() const { return console_; }
    void clear_console() { console_.clear(); }

    /// What the script is waiting to be told.
    [[nodiscard]] const std::optional<script::Question>& question() const { return question_; }
    /// Nothing cancels.
    void answer(std::optional<std::string> text);
    /// Whether keys and clicks are for the script.
    [[nodiscard]] bool listening() const { return host_ && host_->listening(); }
    void send(std::string event);

    /// The latest first.
    [[nodiscard]] const std::vector<std::string>& recent() const { return recent_; }
    /// The recent scripts, and then the others of the user's folder.
    [[nodiscard]] std::vector<std::filesystem::path> known_scripts() const;

private:
    struct Request {
        script::Source source;
        std::filesystem::path folder;
    };

    void request(Request request);
    void begin(const Request& request);
    [[nodiscard]] script::Display present_display() const;
    void apply(const script::Display& wanted);
    void take_news(std::optional<Point> pointer);
    /// `take` gives the outcome, or throws the script's error.
    void finish(const std::function<std::optional<ScriptOutcome>()>& take);
    void write(std::string_view text);

    Workspace& workspace_;
    StateStore& store_;
    Desktop desktop_;
    std::vector<std::string> recent_;
    std::string console_;
    std::string title_;
    std::string shown_;
    std::optional<script::Question> question_;
    Stopwatch since_start_;
    /// It starts once the workspace has caught up.
    std::optional<Request> waiting_;
    /// The tool that the script wants. It is taken up only at the end, since that drops a
    /// selection.
    std::string cursor_;
    /// To go back to after an error.
    Rect selection_before_;
    script::Display display_before_;
    std::unique_ptr<WindowHost> host_;
    script::LuaInterpreter typed_lua_{script::LuaInterpreter::Loops::can_be_stopped};
    Job<ScriptOutcome> job_;
};

} // namespace tessera
