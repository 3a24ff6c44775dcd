#include "analysis/census/census.hpp"
#include "cli/census/census_command.hpp"
#include "cli/progress_line.hpp"
#include "support/counts.hpp"
#include "support/error.hpp"

#include <nlohmann/json.hpp>

namespace tessera::cli {
namespace {

std::string census_as_json(const Census& census, const Pattern& pattern, double seconds) {
    using Json = nlohmann::ordered_json;
    const bool settled = census.ending == SettleResult::settled;
    Json counts = Json::object();
    Json samples = Json::object();
    for (const auto& [apgcode, objects] : settled ? census.entries : std::vector<CensusEntry>{}) {
        counts[apgcode] = objects.size();
        samples[apgcode] = Json::array({0});
    }
    const Json json{{"rule", to_string(pattern.rule, pattern.grid)},
                    {"generations", census.watched},
                    {"soups", 1},
                    {"objects", settled ? census.objects() : 0},
                    {"unresolved", settled ? 0 : 1},
                    {"unknown_cells", settled ? census.unknown_cells : 0},
                    {"soups_per_second", seconds > 0 ? 1 / seconds : 0},
                    {"census", counts},
                    {"samples", samples},
                    {"unresolved_soups", settled ? Json::array() : Json::array({0})}};
    return json.dump() + '\n';
}

std::string census_in_words(const Census& census, const Rule& rule) {
    if (census.ending != SettleResult::settled) {
        return fmt::format("Unresolved: {}.\n", why_unsettled(census));
    }
    std::string words =
        fmt::format("{} object{} at generation {}\n", with_commas(census.objects()),
                    census.objects() == 1 ? "" : "s", with_commas(census.generation));
    for (const auto& [apgcode, objects] : census.entries) {
        words += object_line(std::ssize(objects), apgcode, rule);
    }
    if (census.unknown_cells > 0) {
        words += fmt::format("Live cells in no object that would last on the open plane: {}\n",
                             with_commas(census.unknown_cells));
    }
    return words;
}

} // namespace

void count_pattern(const CensusOptions& options) {
    if (options.files.size() > 1) {
        throw InputError{"a census takes one pattern; to add up searches, give --merge"};
    }
    if (std::error_code ignored;
        options.output && equivalent(*options.output, options.files.front(), ignored)) {
        throw InputError{"-o would replace the pattern with its census; name another file"};
    }
    WorldOptions world = options.world;
    world.file = options.files.front();
    const Pattern pattern = world_to_analyse(world).pattern;
    const Stopwatch clock;
    const Census census = [&] {
        ProgressLine progress;
        return take_census(pattern, options.max_generations.value_or(default_census_generations),
                           progress.listener("settling"));
    }();
    deliver(census_as_json(census, pattern, clock.seconds()), census_in_words(census, pattern.rule),
            options);
}

} // namespace tessera::cli
