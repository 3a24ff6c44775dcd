#include "analysis/profile/profile.hpp"
#include "cli/commands.hpp"
#include "cli/progress_line.hpp"
#include "cli/world_options.hpp"
#include "formats/lists/pattern_list.hpp"
#include "library/library.hpp"
#include "rules/isotropic.hpp"
#include "support/counts.hpp"
#include "support/error.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>

namespace tessera::cli {
namespace {

struct IdentifyOptions {
    std::vector<std::filesystem::path> paths;
    WorldOptions world{.keep_marks = true};
    ProfileLimits limits;
    bool each = false;
    bool json = false;
};

nlohmann::ordered_json profile_as_json(const Profile& profile) {
    const Identity& identity = profile.identity;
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

    add("name", profile.name.has_value(), profile.name.value_or(""));
    const Behaviour behaviour = profile.behaviour.value_or(Behaviour{});
    const bool methuselah = behaviour.kind == Behaviour::Kind::methuselah;
    add("behaviour", profile.behaviour.has_value(), name_of(behaviour.kind));
    add("behaviour_period", profile.behaviour && !methuselah, behaviour.generations);
    add("growth_code", !behaviour.growth_code.empty(), behaviour.growth_code);
    add("lifespan", methuselah, behaviour.generations);
    const CycleShape shape = profile.shape.value_or(CycleShape{});
    add("mod", profile.shape.has_value(), shape.mod);
    add("volatility", shape.volatility.has_value(), shape.volatility.value_or(0));
    add("box", !profile.box.empty(),
        {{"width", profile.box.width}, {"height", profile.box.height}});
    const RuleRange rules = profile.rules.value_or(RuleRange{});
    add("min_rule", profile.rules.has_value(), with_letters(rules.min));
    add("max_rule", profile.rules.has_value(), with_letters(rules.max));
    return json;
}

Profile identify_world(const WorldOptions& world_options, const ProfileLimits& limits) {
    if (!world_options.describes_world()) {
        throw InputError{
            "there is nothing to identify; give a FILE, - for standard input, or --soup 0.5"};
    }
    World world = start_world(world_to_analyse(world_options), world_options);
    ProgressLine progress;
    return *profile_of(world.engine(), limits, progress.listener("identifying"));
}

void print_findings(const std::vector<Finding>& found) {
    for (const auto& [label, value] : found) {
        std::puts(fmt::format("{:<12}{}", label, value).c_str());
    }
}

void print_json(const nlohmann::ordered_json& json) {
    // A file's name need not be UTF-8.
    std::puts(json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace).c_str());
}

/// The results for many files, printed as they come unless they go into one JSON object.
class Report {
public:
    explicit Report(const IdentifyOptions& options) : options_{options} {}

    void add_path(const std::filesystem::path& path) {
        WorldOptions world = options_.world;
        world.file = path;
        attempt(path, std::nullopt, [&] {
            if (std::error_code ignored; is_directory(path, ignored)) {
                add_folder(path);
            } else if (!options_.each) {
                add_world(path, std::nullopt, world);
            } else {
                for (ListedPattern& listed : load_pattern_list(path)) {
                    world.file = fmt::format("(the pattern at line {})", listed.line);
                    world.text = std::move(listed.text);
                    attempt(path, listed.line, [&] { add_world(path, listed.line, world); });
                }
            }
        });
    }

    void finish() const {
        if (options_.json) {
            print_json({{"results", results_}});
        }
        if (errors_ > 0) {
            print_notice(fmt::format("{} of {} {} could not be identified", errors_,
                                     results_.size(), options_.each ? "patterns" : "files"));
        }
    }

private:
    using Line = std::optional<int>;

    void attempt(const std::filesystem::path& file, Line line, const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            add(file, line, {{"error", error.what()}}, {{"Error", error.what()}});
            ++errors_;
        }
    }

    void add_world(const std::filesystem::path& file, Line line, const WorldOptions& world) {
        const Profile profile = identify_world(world, options_.limits);
        add(file, line, profile_as_json(profile), findings(profile));
    }

    void add_folder(const std::filesystem::path& folder) {
        const FolderListing listing = list_patterns(folder);
        if (!listing.complete) {
            print_notice(fmt::format("{}: only its first {} entries were looked at",
                                     folder.string(), FolderListing::max_visited));
        } else if (listing.files.empty()) {
            print_notice(fmt::format("{}: it has no pattern files", folder.string()));
        }
        for (const std::filesystem::path& file : listing.files) {
            add_path(file);
        }
    }

    void add(const std::filesystem::path& file, Line line, const nlohmann::ordered_json& fields,
             std::vector<Finding> found) {
        if (!options_.json) {
            std::fputs(results_.empty() ? "" : "\n", stdout);
            found.insert(found.begin(), {"File", line ? fmt::format("{}:{}", file.string(), *line)
                                                      : file.string()});
            print_findings(found);
        }
        results_.push_back({{"file", file.string()}});
        if (line) {
            results_.back()["line"] = *line;
        }
        results_.back().update(fields);
    }

    const IdentifyOptions& options_;
    int errors_ = 0;
    nlohmann::ordered_json results_ = nlohmann::ordered_json::array();
};

void run_identify(const IdentifyOptions& options) {
    const std::vector<std::filesystem::path>& paths = options.paths;
    if (std::error_code ignored;
        paths.size() > 1 ||
        (!paths.empty() && (options.each || is_directory(paths.front(), ignored)))) {
        if (options.world.density) {
            throw InputError{"--soup fills the whole grid; give it or files, not both"};
        }
        Report report{options};
        for (const std::filesystem::path& path : paths) {
            report.add_path(path);
        }
        report.finish();
        return;
    }
    if (options.each) {
        throw InputError{"--each needs a FILE of patterns, or - for standard input"};
    }
    WorldOptions world = options.world;
    world.file = paths.empty() ? std::nullopt : std::optional{paths.front()};
    const Profile profile = identify_world(world, options.limits);
    if (options.json) {
        print_json(profile_as_json(profile));
    } else {
        print_findings(findings(profile));
    }
}

} // namespace

Command identify_command() {
    const auto options = std::make_shared<IdentifyOptions>();
    Command command{.name = "identify",
                    .help = "Find out what a pattern is: its name, its kind, its period and more",
                    .options = world_options(options->world),
                    .action = [options] { run_identify(*options); }};
    *std::ranges::find(command.options, "FILE", &Option::names) = {
        .names = "FILE",
        .value = "PATH",
        .help = "Patterns in any format, folders of them, or - for standard input",
        .read = [options](const std::string& text) { options->paths.emplace_back(text); },
        .many = true};
    command.options.push_back(
        {"--max-generations", "N",
         fmt::format("How long to wait for a repeat (default {})", default_identify_generations),
         [options](const std::string& text) {
             const Generation limit = parse_count(text, 0, max_identify_generations);
             options->limits = {limit, limit};
         }});
    command.options.push_back(
        flag("--each", "Every pattern or apgcode in a file, not only the first", options->each));
    command.options.push_back(json_flag(options->json));
    return command;
}

} // namespace tessera::cli
