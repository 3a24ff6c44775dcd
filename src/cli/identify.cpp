#include "analysis/identify.hpp"

#include "cli/commands.hpp"
#include "cli/progress_line.hpp"
#include "cli/world_options.hpp"
#include "support/error.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>

namespace tessera::cli {
namespace {

struct IdentifyOptions {
    WorldOptions world;
    Generation max_generations = default_identify_generations;
    bool json = false;
};

nlohmann::ordered_json identity_as_json(const Identity& identity) {
    nlohmann::ordered_json json{{"kind", name_of(identity.kind)},
                                {"generations", identity.generations}};
    // Every key is always there, and null where it does not apply.
    const Cycle cycle = identity.cycle.value_or(Cycle{});
    const auto add = [&](const char* key, bool applies, nlohmann::ordered_json value) {
        json[key] = applies ? std::move(value) : nullptr;
    };
    const bool cycles = identity.cycle.has_value();
    add("period", cycles, cycle.period);
    add("dx", cycles, cycle.displacement.x);
    add("dy", cycles, cycle.displacement.y);
    add("speed", identity.kind == PatternKind::spaceship, cycle.speed());
    add("heat", cycles, cycle.heat);
    add("min_population", cycles, cycle.min_population);
    add("max_population", cycles, cycle.max_population);
    add("apgcode", cycle.apgcode.has_value(), cycle.apgcode.value_or(""));
    const auto [since, period, growth] = identity.trend.value_or(PopulationTrend{});
    add("trend", identity.trend.has_value(),
        {{"since", since}, {"period", period}, {"growth", growth}});
    return json;
}

Identity identify_world(const IdentifyOptions& options) {
    if (!options.world.describes_world()) {
        throw InputError{
            "there is nothing to identify; give a FILE, - for standard input, or --soup 0.5"};
    }
    World world = start_world(describe_world(options.world), options.world);
    ProgressLine progress;
    return *identify(world.engine(), options.max_generations, progress.listener("identifying"));
}

void print_identity(const Identity& identity, bool json) {
    if (json) {
        std::puts(identity_as_json(identity).dump().c_str());
        return;
    }
    for (const auto& [label, value] : findings(identity)) {
        std::puts(fmt::format("{:<12}{}", label, value).c_str());
    }
}

} // namespace

Command identify_command() {
    const auto options = std::make_shared<IdentifyOptions>();
    Command command{
        .name = "identify",
        .help = "Find out whether a pattern is a still life, an oscillator or a spaceship",
        .options = world_options(options->world),
        .action = [options] { print_identity(identify_world(*options), options->json); }};
    command.options.push_back(
        {"--max-generations", "N",
         fmt::format("How long to wait for a repeat (default {})", default_identify_generations),
         [options](const std::string& text) {
             options->max_generations = parse_integer(text, 0, max_identify_generations);
         }});
    command.options.push_back(json_flag(options->json));
    return command;
}

} // namespace tessera::cli
