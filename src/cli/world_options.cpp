#include "cli/world_options.hpp"

#include "analysis/without_marks.hpp"
#include "automaton/marking.hpp"
#include "formats/pattern_file.hpp"
#include "formats/rule_search.hpp"
#include "formats/viewer_script/script_frame.hpp"
#include "support/counts.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"
#include "world/excerpt.hpp"

namespace tessera::cli {
namespace {

constexpr Size default_world_size{1024, 1024};

/// A suffix alone, such as `:T64,48`, keeps the rule.
void read_rule_option(const std::string& text, WorldOptions& target) {
    const bool suffix_only = trimmed(text).starts_with(':');
    RuleText parsed = find_typed_rule(suffix_only ? "B3/S23" + text : text,
                                      {.beside = {folder_of(target.file.value_or(""))}});
    if (states_by_parity(parsed.rule.marking) && !target.keep_marks) {
        parsed.rule = with_marking(parsed.rule, Marking::none);
    }
    target.rule = suffix_only ? std::nullopt : std::optional{parsed.rule};
    target.grid = parsed.grid;
}

EngineChoice parse_engine(std::string_view text) {
    std::vector<std::string_view> names;
    names.reserve(engine_choices.size());
    for (const EngineChoice choice : engine_choices) {
        names.push_back(name_of(choice));
    }
    return engine_choices.at(parse_choice(text, names));
}

/// The size of the grid, or of the soup where the grid is unbounded.
Size world_size(const WorldOptions& options, const Grid& grid) {
    return options.size.value_or(Size{grid.width > 0 ? grid.width : default_world_size.width,
                                      grid.height > 0 ? grid.height : default_world_size.height});
}

/// The grid that --rule, --classic or the file names, before --size and --edges change it.
std::optional<Grid> named_grid(const WorldOptions& options, const Grid& in_file) {
    if (options.grid) {
        return options.grid;
    }
    if (options.classic) {
        return Grid::classic();
    }
    return in_file != Grid{} ? std::optional{in_file} : std::nullopt;
}

Grid chosen_grid(const WorldOptions& options, const Grid& in_file) {
    const std::optional<Grid> named = named_grid(options, in_file);
    const auto [width, height] = world_size(options, named.value_or(Grid{}));
    if (named && !options.edges) {
        if (!options.size || *named == Grid{}) {
            return *named;
        }
        // Through text, which checks that the topology allows the new size.
        const Grid resized{named->topology, width, height, named->special_edges, named->shift};
        if (resized.topology == Topology::sphere && width != height) {
            throw InputError{"--size: a sphere is square, so it cannot be {}x{}", width, height};
        }
        return *parse_rule(to_string(Rule{}, resized)).grid;
    }
    switch (options.edges.value_or(options.density ? Edges::wrap : Edges::grow)) {
    case Edges::wrap:
        return Grid::torus(width, height);
    case Edges::dead:
        return Grid::plane(width, height);
    case Edges::grow:
        break;
    }
    return {};
}

} // namespace

bool WorldOptions::describes_world() const {
    return file || density || seed || rule || grid || size || edges || classic;
}

Rect parse_region(std::string_view text) {
    const std::size_t first = text.find(',');
    const std::size_t second = text.rfind(',');
    if (first == second) {
        throw InputError{"\"{}\" is not a region; write it as X,Y,WxH, such as -20,-10,40x20",
                         text};
    }
    const auto coordinate = [](std::string_view number) {
        return parse_integer(number, -max_coordinate, max_coordinate);
    };
    const Size size = parse_size(text.substr(second + 1), 1, everywhere.width);
    return {coordinate(text.substr(0, first)),
            coordinate(text.substr(first + 1, second - first - 1)), size.width, size.height};
}

Option rule_folder_option() {
    return {.names = "--rule-folder",
            .value = "DIR",
            .help = "One more place to look for rule files; may be repeated",
            .read = [](const std::string& text) { add_rule_folder(text); },
            .many = true};
}

std::vector<Option> world_options(WorldOptions& target) {
    using Text = const std::string&;
    return {
        {"FILE", "PATH", "A pattern in any format, or - for standard input",
         [&target](Text text) { target.file = text; }},
        {"--soup", "DENSITY", "Fill the grid at random, with a density from 0 to 1",
         [&target](Text text) { target.density = parse_real(text, 0, 1); }},
        {"--seed", "N", "Which soup (default 0)",
         [&target](Text text) { target.seed = parse_seed(text); }},
        rule_folder_option(),
        {"--rule", "RULE",
         "A rule, its name or its .rule file, instead of the file's; :T64,48 and the like set the "
         "grid",
         [&target](Text text) { read_rule_option(text, target); }},
        {"--size", "WxH", "The size of the grid (default 1024x1024)",
         [&target](Text text) { target.size = parse_size(text, 1, max_grid_side); }},
        {"--edges", "grow|wrap|dead", "Default: the rule's suffix, else wrap for a soup, else grow",
         [&target](Text text) {
             target.edges = static_cast<Edges>(parse_choice(text, {"grow", "wrap", "dead"}));
         }},
        flag("--invert", "Take the light pixels of a PNG as alive, not the dark ones",
             target.invert),
        flag("--classic", "50x50 with dead edges, B3/S23", target.classic),
        {"--engine", "NAME", "auto (default), compute, fragment, cpu, hashlife or reference",
         [&target](Text text) {
             target.engine.choice = parse_engine(text);
             target.names_engine = true;
         }},
        {"--memory", "MIB",
         "The most that the hashlife engine may hold (default: a quarter of all)",
         [&target](Text text) {
             target.engine.memory = static_cast<std::size_t>(parse_count(text, 1, 1 << 30)) << 20U;
         }},
    };
}

action::Start describe_world(const WorldOptions& options, bool* read_whole) {
    if (options.file && options.density) {
        throw InputError{"--soup fills the whole grid; give it or a file, not both"};
    }
    const std::optional<Rule> rule = !options.rule && options.classic ? Rule{} : options.rule;
    action::Start world;
    if (options.file) {
        const Overrides overrides{
            rule, [&](const Grid& in_file) { return chosen_grid(options, in_file); },
            options.keep_marks, options.invert};
        LoadedPattern loaded = options.text
                                   ? read_pattern(*options.text, options.file->string(), overrides)
                                   : load_pattern(*options.file, overrides);
        for (const std::string& notice : loaded.notices) {
            print_notice(notice);
        }
        if (read_whole != nullptr) {
            *read_whole =
                loaded.notices.empty() && !had_pastes(loaded.pattern.description) && !rule;
        }
        world.pattern = std::move(loaded.pattern);
    } else {
        world.pattern = {.rule = rule.value_or(Rule{}), .grid = chosen_grid(options, {})};
    }

    if (options.density) {
        const Size size = world_size(options, named_grid(options, {}).value_or(Grid{}));
        world.fill = {{*options.density, options.seed.value_or(0)},
                      Rect::centred(size.width, size.height)};
    } else if (options.seed) {
        print_notice("--seed has no effect without --soup");
    }
    if (options.size && !options.edges && !options.density && world.pattern.grid == Grid{}) {
        print_notice("the grid grows past --size; --edges wrap or --edges dead would bound it");
    }
    return world;
}

action::Start world_to_analyse(const WorldOptions& options) {
    action::Start start = describe_world(options);
    const PasteSchedule pastes = pastes_to_come(start.pattern.description, start.pattern.rule);
    start.pattern = without_marks(after_pastes(std::move(start.pattern), pastes, print_notice));
    return start;
}

World start_world(action::Start start, const WorldOptions& options) {
    EngineOptions engine = options.engine;
    engine.warn = print_notice;
    return {engine_maker(engine), std::move(start), no_checkpoints};
}

} // namespace tessera::cli
