#include "automaton/marking.hpp"
#include "cli/commands.hpp"
#include "cli/world_options.hpp"
#include "cli/world_output.hpp"
#include "platform/signals.hpp"
#include "script/algorithms.hpp"
#include "script/function.hpp"
#include "script/lua/interpreter.hpp"
#include "support/job.hpp"

#include <cstdio>
#include <cstdlib>
#include <deque>

namespace tessera::cli {
namespace {

struct ScriptOptions {
    std::filesystem::path file;
    WorldOptions world{.keep_marks = true};
    Rect selection;
    std::deque<std::string> answers;
    std::vector<std::filesystem::path> folders;
    std::optional<std::filesystem::path> output;
    bool trusted = false;
    bool json = false;
};

class TerminalHost final : public script::Host {
public:
    explicit TerminalHost(const ScriptOptions& options)
        : answers_{options.answers}, collects_{options.json} {}

    /// What was printed, if that is for the JSON.
    std::string printed;
    std::optional<std::string> shown;

    int stops() override { return platform::Interruption::requested() ? 1 : 0; }

    void print(std::string_view text) override {
        if (collects_ && printed.size() + text.size() > script::max_script_bytes / 4) {
            throw Failure{"that is too much for --json to hold; print it without that"};
        }
        if (collects_) {
            printed += text;
        } else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
            throw Failure{"standard output cannot be written"};
        }
    }

    void show(const std::string& text) override {
        if (std::exchange(shown, text) != text) {
            complain(text);
        }
    }

    void complain(const std::string& text) override {
        if (!text.empty()) {
            std::fputs((text + '\n').c_str(), stderr);
        }
    }

    std::optional<std::string> ask(const script::Question& question) override {
        using Kind = script::Question::Kind;
        if (question.kind == Kind::text && !answers_.empty()) {
            std::string answer = std::move(answers_.front());
            answers_.pop_front();
            return answer;
        }
        if (question.kind == Kind::text) {
            return question.suggestion;
        }
        if (question.kind == Kind::permission) {
            print_notice(question.message + " Run it with --trust to allow that.");
        } else {
            complain(question.title);
            complain(question.message);
        }
        return question.choices.empty() ? std::nullopt : std::optional{question.choices.front()};
    }

private:
    std::deque<std::string> answers_;
    bool collects_;
};

/// A script hears of Ctrl+C in its next function. One that calls none is ended from outside, so
/// that Lua need not slow down to look for it.
bool end_if_unheeded(const std::shared_future<void>& finished) {
    constexpr std::chrono::milliseconds look{100};
    constexpr std::chrono::seconds grace{2};
    while (!platform::Interruption::requested()) {
        if (finished.wait_for(look) == std::future_status::ready) {
            return false;
        }
    }
    if (finished.wait_for(grace) != std::future_status::ready) {
        std::fputs("tessera: the script was interrupted\n", stderr);
        std::fflush(stdout);
        std::_Exit(EXIT_FAILURE);
    }
    return false;
}

script::Layer first_layer(const ScriptOptions& options, const EngineOptions& engine) {
    script::Layer layer{std::make_shared<script::Universe>(engine)};
    script::Universe& universe = *layer.universe;
    universe.load(describe_world(options.world).pattern);
    script::restart_steps(universe.setup, universe.rule());
    if (!universe.grid().area().contains(options.selection)) {
        throw InputError{"--select: the rectangle reaches outside the grid"};
    }
    universe.setup.selection = options.selection;
    if (options.world.file) {
        layer.file = std::filesystem::absolute(*options.world.file);
        layer.name = layer.file.filename().string();
    }
    return layer;
}

std::string script_report(script::Universe& universe, const TerminalHost& host) {
    const Marking marking = universe.rule().marking;
    return world_json(universe.generation(),
                      states_by_parity(marking)
                          ? statistics_of(converted(universe.read(), marking, Marking::none))
                          : universe.statistics(),
                      to_string(universe.rule(), universe.grid()),
                      {{"shown", host.shown ? nlohmann::ordered_json(*host.shown) : nullptr},
                       {"printed", host.printed}});
}

void run_script(const ScriptOptions& options) {
    const script::Source source{options.file.string(), script::read_source(options.file)};
    if (options.output) {
        check_output(*options.output, {}, options.json);
    }
    EngineOptions engine = options.world.engine;
    engine.warn = print_notice;
    TerminalHost host{options};
    script::Session session{host,
                            {std::filesystem::absolute(options.file).parent_path(), options.folders,
                             engine, options.trusted},
                            {first_layer(options, engine)},
                            0};
    session.fit(session.universe().statistics().bounds);

    const platform::Interruption interruption;
    {
        Job<bool> guard;
        std::promise<void> running; // Its end is the script's.
        guard.start([finished = running.get_future().share()](const ProgressListener&) {
            return end_if_unheeded(finished);
        });
        script::LuaInterpreter{script::LuaInterpreter::Loops::run_freely}.run(session, source);
    }

    script::Universe& universe = session.universe();
    const bool interrupted = session.stop_wanted();
    std::string written;
    if (options.output) {
        const Pattern pattern = universe.described_pattern();
        const std::filesystem::path path =
            interrupted ? unfinished_path(*options.output, pattern.generation) : *options.output;
        write_output(pattern, path);
        written = "; its cells were written to " + path.string();
    }
    if (options.json) {
        std::fputs(script_report(universe, host).c_str(), stdout);
    }
    if (interrupted) {
        throw Failure{"the script was interrupted{}", written};
    }
}

std::filesystem::path existing_folder(const std::string& text) {
    if (std::error_code error; !std::filesystem::is_directory(text, error)) {
        throw InputError{"{} is not a folder", text};
    }
    return std::filesystem::absolute(text);
}

} // namespace

Command script_command() {
    using Text = const std::string&;
    const auto options = std::make_shared<ScriptOptions>();
    Command command{
        .name = "script",
        .help = "Run a Lua script, with Golly's functions, without a window",
        .options = {{"FILE", "PATH", "The script, or - for standard input",
                     [options](Text text) { options->file = text; }, true},
                    {"--open", "PATTERN", "The pattern to start with (default: an empty plane)",
                     [options](Text text) { options->world.file = text; }},
                    {"--select", "X,Y,WxH", "The selection to start with",
                     [options](Text text) { options->selection = parse_region(text); }},
                    {.names = "--answer",
                     .value = "TEXT",
                     .help = "What the next getstring returns; may be repeated",
                     .read = [options](Text text) { options->answers.push_back(text); },
                     .many = true},
                    {.names = "--script-folder",
                     .value = "DIR",
                     .help = "One more place for require to look; may be repeated",
                     .read = [options](
                                 Text text) { options->folders.push_back(existing_folder(text)); },
                     .many = true},
                    flag("--trust", "Let it write anywhere, start programs and load native code",
                         options->trusted),
                    output_option(options->output),
                    json_flag(options->json)},
        .action = [options] { run_script(*options); }};
    std::ranges::copy_if(world_options(options->world), std::back_inserter(command.options),
                         [](const Option& option) {
                             return option.names == "--engine" || option.names == "--memory" ||
                                    option.names == "--rule-folder";
                         });
    return command;
}

} // namespace tessera::cli
