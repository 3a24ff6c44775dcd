#pragma once

#include "automaton/rule_text.hpp"
#include "automaton/soup.hpp"
#include "cli/command.hpp"
#include "workspace/engines.hpp"

#include <filesystem>
#include <optional>

namespace tessera::cli {

enum class Edges { grow, wrap, dead };

/// What the command line says about the world to start from.
struct WorldOptions {
    std::optional<std::filesystem::path> file;
    std::optional<double> density;
    std::optional<std::uint64_t> seed;
    std::optional<Rule> rule;
    /// From the suffix of --rule.
    std::optional<Grid> grid;
    std::optional<Size> size;
    std::optional<Edges> edges;
    bool classic = false;
    EngineChoice engine = EngineChoice::automatic;

    /// Whether any option but --engine was given.
    [[nodiscard]] bool describes_world() const;
};

/// FILE, --soup, --seed, --rule, --size, --edges, --classic and --engine, read into `target`.
[[nodiscard]] std::vector<Option> world_options(WorldOptions& target);

/// A world before it is in an engine. A soup is kept as its recipe, since its cells may be too
/// many to hold twice.
struct World {
    Pattern pattern;
    std::optional<Soup> soup;
    Rect soup_region;
};

/// Reads the file and applies the other options. Notices go to standard error.
[[nodiscard]] World describe_world(const WorldOptions& options);

/// A new engine that holds the world.
[[nodiscard]] std::unique_ptr<Engine> start_engine(const World& world, EngineChoice choice);

} // namespace tessera::cli
