#include "analysis/census/census.hpp"

#include "cli/census/census_command.hpp"
#include "cli/commands.hpp"
#include "support/counts.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace tessera::cli {
namespace {

/// The name of an option that was given and that only a search has, if there is one.
std::optional<std::string_view> option_of_search(const CensusOptions& options) {
    for (const auto& [name, given] : {std::pair{"--seed", options.seed.has_value()},
                                      {"--soups", options.soups.has_value()},
                                      {"--first", options.first.has_value()},
                                      {"--show", options.shown_soup.has_value()},
                                      {"--symmetry", options.symmetry.has_value()},
                                      {"--threads", options.threads.has_value()},
                                      {"--keep-going", options.keep_going}}) {
        if (given) {
            return name;
        }
    }
    return std::nullopt;
}

void run_census(const CensusOptions& options) {
    const std::optional<std::string_view> of_search = option_of_search(options);
    if (of_search && (options.merge || !options.files.empty())) {
        throw InputError{"{} is for a soup search, and cannot go with {}", *of_search,
                         options.merge ? "--merge" : "a FILE"};
    }
    if (options.output) {
        require_writable_path(*options.output);
    }
    if (options.merge) {
        merge_searches(options);
    } else if (!options.files.empty()) {
        count_pattern(options);
    } else if (options.shown_soup) {
        show_soup(options);
    } else if (of_search) {
        run_search(options);
    } else {
        throw InputError{"there is nothing to count; give a FILE, or --seed TEXT --soups N"};
    }
}

std::vector<Option> census_options(CensusOptions& target) {
    using Text = const std::string&;
    const std::vector<Option> of_world = world_options(target.world);
    return {
        {.names = "FILE",
         .value = "PATH",
         .help = "A pattern, or - for standard input; with --merge, the parts",
         .read = [&target](Text text) { target.files.emplace_back(text); },
         .many = true},
        *std::ranges::find(of_world, "--rule", &Option::names),
        {"--max-generations", "N",
         fmt::format("How long a FILE may take to settle (default {})", default_census_generations),
         [&target](Text text) {
             target.max_generations = parse_count(text, 1, max_census_generations);
         }},
        {"--seed", "TEXT", "Search Catagolue's soups of this seed",
         [&target](Text text) { target.seed = text; }},
        {"--soups", "N", "How many",
         [&target](Text text) { target.soups = parse_count(text, 1, max_soup_number); }},
        {"--first", "K", "The number of the first (default 0)",
         [&target](Text text) { target.first = parse_count(text, 0, max_soup_number); }},
        {"--symmetry", "NAME", "C1 (default), C2_4, D2_+1, D8_1 and so on",
         [&target](Text text) { target.symmetry = parse_symmetry(text); }},
        {"--threads", "T", "Default: one for each core",
         [&target](Text text) { target.threads = static_cast<int>(parse_integer(text, 1, 1024)); }},
        flag("--keep-going", "Search on even if most soups explode", target.keep_going),
        {"--show", "K", "Print soup K of the seed as RLE, instead of searching",
         [&target](Text text) { target.shown_soup = parse_count(text, 0, max_soup_number); }},
        flag("--merge", "Add up the results of searches", target.merge),
        {"-o,--output", "PATH", "Save the result as JSON; a search saves as it goes, and resumes",
         [&target](Text text) {
             target.json = target.json || text == "-";
             target.output = text == "-" ? std::nullopt : std::optional{text};
         }},
        json_flag(target.json),
    };
}

} // namespace

Command census_command() {
    const auto options = std::make_shared<CensusOptions>();
    return {.name = "census",
            .help = "Count the objects that a pattern leaves, or search random soups for them",
            .options = census_options(*options),
            .action = [options] { run_census(*options); }};
}

} // namespace tessera::cli
