#include "automaton/marking.hpp"
#include "cli/commands.hpp"
#include "cli/progress_line.hpp"
#include "cli/world_options.hpp"
#include "cli/world_output.hpp"
#include "engines/automatic_engine.hpp"
#include "platform/signals.hpp"
#include "support/counts.hpp"
#include "support/error.hpp"
#include "support/stopwatch.hpp"

#include <glm/vec2.hpp>
#include <nlohmann/json.hpp>

#include <cstdio>

namespace tessera::cli {
namespace {

struct RunOptions {
    WorldOptions world{.keep_marks = true};
    std::optional<Generation> generations;
    std::optional<Generation> last;
    std::optional<std::filesystem::path> output;
    bool json = false;
};

struct Stepping {
    double seconds = 0;
    double cell_updates = 0;
    /// Why the run stopped early, if it did.
    std::optional<std::string> stop_reason;
};

/// The sides of what a generation updates: the grid, or the pattern's bounds where there is none.
glm::dvec2 working_size(Engine& engine) {
    const Grid& grid = engine.grid();
    const Rect bounds = grid.bounded() ? Rect{} : engine.statistics().bounds;
    return {grid.width > 0 ? grid.width : bounds.width,
            grid.height > 0 ? grid.height : bounds.height};
}

/// The mean area of a rectangle whose sides change steadily from one size to another.
double mean_area(glm::dvec2 from, glm::dvec2 to) {
    return (from.x * from.y + to.x * to.y) / 3 + (from.x * to.y + to.x * from.y) / 6;
}

Stepping step_through(World& world, Generation count) {
    Engine& engine = world.engine();
    const Generation start = engine.generation();
    const auto done = [&] { return engine.generation() - start; };
    const glm::dvec2 first_size = working_size(engine);
    if (count > 0) {
        engine.prepare(count);
    }
    Stepping stepping;
    ProgressLine progress;
    const Stopwatch clock;
    try {
        world.step(count, lone_gesture, [&] {
            progress.show(fmt::format("{} of {} generations", done(), count));
            return platform::Interruption::requested();
        });
        if (done() < count) {
            stepping.stop_reason = fmt::format("interrupted at generation {}", engine.generation());
        }
    } catch (const Failure& error) {
        stepping.stop_reason = error.what();
    }
    stepping.seconds = count > 0 ? clock.seconds() : 0;
    stepping.cell_updates =
        mean_area(first_size, working_size(engine)) * static_cast<double>(done());
    return stepping;
}

/// The population and its bounds. Marks do not count.
Statistics live_cells(Engine& engine) {
    const Marking marking = engine.rule().marking;
    return states_by_parity(marking)
               ? statistics_of(converted(engine.read(everywhere), marking, Marking::none))
               : engine.statistics();
}

std::string run_report(World& world, const Stepping& stepping, bool json) {
    Engine& engine = world.engine();
    const auto [population, bounds] = live_cells(engine);
    const std::string rule = to_string(engine.rule(), engine.grid());
    const double rate = stepping.seconds > 0 ? stepping.cell_updates / stepping.seconds : 0;
    if (json) {
        const std::vector<std::string_view> names = world.automatic() != nullptr
                                                        ? world.automatic()->names_used()
                                                        : std::vector{engine.name()};
        return world_json(engine.generation(), {population, bounds}, rule,
                          {{"engine", engine.name()},
                           {"engines", names},
                           {"step_seconds", stepping.seconds},
                           {"cell_updates_per_second", rate}});
    }
    return fmt::format("generation  {}\npopulation  {}\nbounds      {}\nrule        {}\n"
                       "engine      {}, {:.3f} s, {:.3g} cell updates a second\n",
                       engine.generation(), population,
                       bounds.empty() ? "empty"
                                      : fmt::format("{}x{} at ({}, {})", bounds.width,
                                                    bounds.height, bounds.x, bounds.y),
                       rule, engine.name(), stepping.seconds, rate);
}

Generation generations_to_run(const RunOptions& options, Generation start) {
    if (options.last && *options.last < start) {
        throw InputError{"--to {} is before the pattern's own generation, {}", *options.last,
                         start};
    }
    const Generation count = options.last ? *options.last - start : *options.generations;
    require_countable(start, count);
    return count;
}

void run_world(const RunOptions& options) {
    if (options.generations.has_value() == options.last.has_value()) {
        throw InputError{"either --to or --generations is required, and not both"};
    }
    if (!options.world.describes_world()) {
        throw InputError{
            "there is nothing to run; give a FILE, - for standard input, or --soup 0.5"};
    }
    action::Start start = describe_world(options.world);
    if (options.output) {
        check_output(*options.output, start.pattern.rule, options.json);
    }
    const Generation count = generations_to_run(options, start.pattern.generation);
    const platform::Interruption interruption;
    World world = start_world(std::move(start), options.world);
    Stepping stepping = step_through(world, count);
    if (options.output && stepping.stop_reason) {
        const std::filesystem::path path =
            unfinished_path(*options.output, world.engine().generation());
        write_output(world.pattern(), path);
        *stepping.stop_reason += fmt::format("; that generation was written to {}", path.string());
    } else if (options.output) {
        write_output(world.pattern(), *options.output);
    }
    if (options.output != "-") {
        std::fputs(run_report(world, stepping, options.json).c_str(), stdout);
    }
    if (stepping.stop_reason) {
        throw Failure{"{}", *stepping.stop_reason};
    }
}

} // namespace

Command run_command() {
    const auto options = std::make_shared<RunOptions>();
    Command command{.name = "run",
                    .help = "Step a pattern or a soup without a window",
                    .options = world_options(options->world),
                    .action = [options] { run_world(*options); }};
    command.options.push_back({"-n,--generations", "N", "How far to step; 0 only converts",
                               [options](const std::string& text) {
                                   options->generations = parse_count(text, 0, max_generation);
                               }});
    command.options.push_back({"--to", "GENERATION", "The generation to step to, instead of -n",
                               [options](const std::string& text) {
                                   options->last = parse_count(text, 0, max_generation);
                               }});
    command.options.push_back(output_option(options->output));
    command.options.push_back(json_flag(options->json));
    return command;
}

} // namespace tessera::cli
