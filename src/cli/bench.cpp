#include "automaton/soup.hpp"
#include "cli/commands.hpp"
#include "cli/world_options.hpp"
#include "engines/engines.hpp"
#include "formats/rule_search.hpp"
#include "rules/rule_text.hpp"
#include "support/error.hpp"
#include "support/stopwatch.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>
#include <limits>

namespace tessera::cli {
namespace {

struct BenchOptions {
    std::vector<Size> sizes{{1024, 1024}, {4096, 4096}, {16384, 16384}};
    Rule rule;
    bool json = false;
};

struct Throughput {
    Generation generations = 0;
    double seconds = 0;
};

/// Steps a fresh soup for a moment, and not so far that parts of it settle and are skipped.
Throughput measure(Engine& engine, const Rule& rule, const Grid& grid) {
    constexpr double enough_seconds = 0.5;
    constexpr Generation enough_generations = 1000;
    engine.load({.rule = rule, .grid = grid});
    write_soup(engine, {}, grid.area());
    engine.prepare(std::numeric_limits<Generation>::max());
    const Stopwatch clock;
    do {
        engine.step(std::max<Generation>(engine.generation(), 16));
    } while (clock.seconds() < enough_seconds && engine.generation() < enough_generations);
    const Throughput measured{engine.generation(), clock.seconds()};
    engine.load({});
    return measured;
}

void bench_engines(const BenchOptions& options) {
    auto [variants, renderer, obstacles] = available_engines();
    // A young soup on a torus says nothing about HashLife.
    std::erase_if(variants, [](const EngineVariant& variant) {
        return variant.engine->name() == name_of(EngineChoice::hashlife);
    });
    for (const std::string& obstacle : obstacles) {
        print_notice(obstacle);
    }
    const auto print_unless_json = [&](const std::string& line) {
        if (!options.json) {
            std::puts(line.c_str());
            std::fflush(stdout);
        }
    };
    print_unless_json(
        fmt::format("{} on {}\nBillions of cell updates a second:", to_string(options.rule),
                    renderer.empty() ? "no OpenGL renderer" : renderer));

    auto results = nlohmann::ordered_json::array();
    for (const auto& [width, height] : options.sizes) {
        for (const EngineVariant& variant : variants) {
            try {
                const auto [generations, seconds] =
                    measure(*variant.engine, options.rule, Grid::torus(width, height));
                const double rate = static_cast<double>(width * height * generations) / seconds;
                results.push_back({{"engine", variant.engine->name()},
                                   {"shape", variant.shape},
                                   {"width", width},
                                   {"height", height},
                                   {"generations", generations},
                                   {"step_seconds", seconds},
                                   {"cell_updates_per_second", rate}});
                print_unless_json(fmt::format("{:>11}  {:<26}{:>9.2f}",
                                              fmt::format("{}x{}", width, height), variant.label(),
                                              rate / 1e9));
            } catch (const InputError& refusal) {
                print_notice(fmt::format("{}: {}", variant.label(), refusal.what()));
            }
        }
    }
    if (results.empty()) {
        throw InputError{"no engine can run this world"};
    }
    if (options.json) {
        std::puts(
            nlohmann::ordered_json{{"renderer", renderer}, {"results", results}}.dump().c_str());
    }
}

} // namespace

Command bench_command() {
    const auto options = std::make_shared<BenchOptions>();
    using Text = const std::string&;
    return {.name = "bench",
            .help = "Measure every engine that works here on random soups",
            .options = {{"--size", "WxH", "One size, instead of 1024, 4096 and 16384 squared",
                         [options](Text text) {
                             options->sizes = {parse_size(text, 1, max_grid_side)};
                         }},
                        rule_folder_option(),
                        {"--rule", "RULE", "A rule or its name (default B3/S23)",
                         [options](Text text) { options->rule = find_typed_rule(text).rule; }},
                        json_flag(options->json)},
            .action = [options] { bench_engines(*options); }};
}

} // namespace tessera::cli
