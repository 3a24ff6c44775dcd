#include "cli/commands.hpp"
#include "cli/progress_line.hpp"
#include "engines/engines.hpp"
#include "engines/verify/verification.hpp"
#include "support/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdio>

namespace tessera::cli {
namespace {

struct VerifyOptions {
    std::uint64_t seed = 0;
    bool quick = false;
    bool all_shapes = false;
    bool json = false;
};

std::vector<std::string> distinct_names(const std::vector<EngineVariant>& variants) {
    std::vector<std::string> names;
    for (const EngineVariant& variant : variants) {
        if (names.empty() || names.back() != variant.engine->name()) {
            names.emplace_back(variant.engine->name());
        }
    }
    return names;
}

void verify_engines(const VerifyOptions& options) {
    const auto [variants, renderer, obstacles] =
        available_engines(options.all_shapes ? Shapes::all : Shapes::usual);
    for (const std::string& obstacle : obstacles) {
        print_notice(obstacle);
    }

    std::vector<Trial> trials = verification_trials(options.seed);
    if (options.quick) {
        // Compiling kernels takes most of the time, so this keeps to two rules.
        const Rule second = std::ranges::find_if(trials, [](const Trial& trial) {
                                return trial.start.rule != Rule{};
                            })->start.rule;
        std::erase_if(trials, [&, index = 0](const Trial& trial) mutable {
            return index++ % 3 != 0 || (trial.start.rule != Rule{} && trial.start.rule != second);
        });
    }
    std::size_t done = 0;
    std::int64_t cases = 0;
    std::vector<std::string> mismatches;
    for (ProgressLine progress; const Trial& trial : trials) {
        const std::vector<Cells> expected = expected_cells(trial);
        for (const EngineVariant& variant : variants) {
            if (!variant.engine->supports(trial.start.rule)) {
                continue;
            }
            ++cases;
            if (const auto mismatch = find_mismatch(*variant.engine, trial, expected)) {
                mismatches.push_back(fmt::format("{}: {}", variant.label(), *mismatch));
            }
        }
        progress.show(fmt::format("{} of {} worlds", ++done, trials.size()));
    }

    const std::vector<std::string> names = distinct_names(variants);
    const nlohmann::ordered_json report{{"cases", cases},
                                        {"mismatches", mismatches.size()},
                                        {"engines", names},
                                        {"renderer", renderer}};
    const std::string summary = fmt::format("{} cases on {}: {} mismatches", cases,
                                            fmt::join(names, ", "), mismatches.size());
    std::puts((options.json ? report.dump() : summary).c_str());
    if (!mismatches.empty()) {
        throw Failure{"with --seed {}, the first mismatch is on {}", options.seed,
                      mismatches.front()};
    }
}

} // namespace

Command verify_command() {
    const auto options = std::make_shared<VerifyOptions>();
    return {
        .name = "verify",
        .help = "Check every engine that works here against the reference",
        .options = {{"--seed", "N", "Which random rules and worlds (default 0)",
                     [options](const std::string& text) { options->seed = parse_seed(text); }},
                    flag("--quick", "Only a sample of the cases", options->quick),
                    flag("--all-shapes", "Every shape of the compute kernel", options->all_shapes),
                    json_flag(options->json)},
        .action = [options] { verify_engines(*options); }};
}

} // namespace tessera::cli
