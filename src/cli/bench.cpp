
#include "cli/commands.hpp"
#include "cli/world_options.hpp"
#include "engines/engines.hpp"
#include "engines/shape_tuner.hpp"
#include "formats/rule_search.hpp"
#include "gl/headless_context.hpp"
#include "rules/rule_text.hpp"
#include "support/error.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>

namespace tessera::cli {
namespace {

struct BenchOptions {
    std::vector<Size> sizes{{1024, 1024}, {4096, 4096}, {16384, 16384}};
    Rule rule;
    bool tune = false;
    bool json = false;

    /// A line of the table, unless the answer is JSON.
    void print(const std::string& line) const {
        if (!json) {
            std::puts(line.c_str());
            std::fflush(stdout);
        }
    }
};

nlohmann::ordered_json result_of(std::string_view engine, std::string_view shape, const Grid& grid,
                                 const Throughput& measured) {
    return {{"engine", engine},
            {"shape", shape},
            {"width", grid.width},
            {"height", grid.height},
            {"generations", measured.generations},
            {"step_seconds", measured.seconds},
            {"cell_updates_per_second", measured.cell_updates_per_second}};
}

std::string row_of(std::string_view label, const Grid& grid, const Throughput& measured) {
    return fmt::format("{:>11}  {:<30}{:>9.2f}", fmt::format("{}x{}", grid.width, grid.height),
                       label, measured.cell_updates_per_second / 1e9);
}

std::string heading_of(const Rule& rule, const std::string& renderer) {
    return fmt::format("{} on {}\nBillions of cell updates a second:", to_string(rule),
                       renderer.empty() ? "no OpenGL renderer" : renderer);
}

void tune_kernel(const BenchOptions& options) {
    if (options.rule != Rule{}) {
        throw InputError{"--tune times Life; leave out --rule"};
    }
    const std::shared_ptr<gl::HeadlessContext> context = gl::context_for_thread();
    const gl::Capabilities device = gl::capabilities();
    const auto [width, height] = options.sizes.size() == 1
                                     ? options.sizes.front()
                                     : Size{ShapeTuner::usual_side, ShapeTuner::usual_side};
    const Grid grid = Grid::torus(width, height);
    options.print(heading_of({}, device.renderer));
    auto results = nlohmann::ordered_json::array();
    ShapeTuner tuner{device, grid};
    while (!tuner.done()) {
        if (const auto [shape, measured, fault] = tuner.try_next(); fault.empty()) {
            results.push_back(result_of("compute", shape.name, grid, measured));
            options.print(row_of(shape.name, grid, measured));
        } else {
            print_notice(fmt::format("the {} shape is left out: {}", shape.name, fault));
        }
    }
    const std::string_view kept = tuner.keep_winner().name;
    options.print(fmt::format("The {} shape is kept for this renderer and driver.", kept));
    if (options.json) {
        std::puts(nlohmann::ordered_json{
            {"renderer", device.renderer}, {"results", results}, {"kept", kept}}
                      .dump()
                      .c_str());
    }
}

void bench_engines(const BenchOptions& options) {
    constexpr double seconds_each = 0.5;
    auto [variants, renderer, obstacles] = available_engines();
    // A young soup on a torus says nothing about HashLife.
    std::erase_if(variants, [](const EngineVariant& variant) {
        return variant.engine->name() == name_of(EngineChoice::hashlife);
    });
    for (const std::string& obstacle : obstacles) {
        print_notice(obstacle);
    }
    options.print(heading_of(options.rule, renderer));

    auto results = nlohmann::ordered_json::array();
    for (const auto& [width, height] : options.sizes) {
        for (const EngineVariant& variant : variants) {
            try {
                const Grid grid = Grid::torus(width, height);
                const Throughput measured =
                    measure_throughput(*variant.engine, options.rule, grid, seconds_each);
                results.push_back(result_of(variant.engine->name(), variant.shape, grid, measured));
                options.print(row_of(variant.label(), grid, measured));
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
    return {
        .name = "bench",
        .help = "Measure every engine that works here on random soups",
        .options = {{"--size", "WxH", "One size, instead of 1024, 4096 and 16384 squared",
                     [options](Text text) {
                         options->sizes = {parse_size(text, 1, max_grid_side)};
                     }},
                    rule_folder_option(),
                    {"--rule", "RULE", "A rule or its name (default B3/S23)",
                     [options](Text text) { options->rule = find_typed_rule(text).rule; }},
                    flag("--tune", "Time each shape of the compute kernel, and keep the fastest",
                         options->tune),
                    json_flag(options->json)},
        .action = [options] { options->tune ? tune_kernel(*options) : bench_engines(*options); }};
}

} // namespace tessera::cli
