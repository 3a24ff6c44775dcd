#pragma once

#include "automaton/soup.hpp"
#include "cli/command.hpp"
#include "engines/engines.hpp"
#include "rules/rule_text.hpp"
#include "world/world.hpp"

#include <filesystem>
#include <optional>

namespace tessera::cli {

enum class Edges { grow, wrap, dead };

/// What the command line says about the world to start from.
struct WorldOptions {
    std::optional<std::filesystem::path> file;
    /// If there is one it is read instead, and `file` only names it.
    std::optional<std::string> text;
    std::optional<double> density;
    std::optional<std::uint64_t> seed;
    std::optional<Rule> rule;
    /// From the suffix of --rule.
    std::optional<Grid> grid;
    std::optional<Size> size;
    std::optional<Edges> edges;
    bool classic = false;
    bool invert = false;
    /// The command shows or saves History's and Super's marks. Others see only the live cells.
    bool keep_marks = false;
    EngineOptions engine;
    bool names_engine = false;

    /// Whether any option but --engine and --memory was given.
    [[nodiscard]] bool describes_world() const;
};

/// FILE, --soup, --seed, --rule, --size, --edges, --classic, --engine and --memory, read into
/// `target`.
[[nodiscard]] std::vector<Option> world_options(WorldOptions& target);

/// "X,Y,WxH"
[[nodiscard]] Rect parse_region(std::string_view text);

/// `--rule-folder`, which goes before any option that reads a rule.
[[nodiscard]] Option rule_folder_option();

/// Reads the file and applies the other options. Notices go to standard error. `read_whole` is
/// told whether the world has all that the file says.
[[nodiscard]] action::Start describe_world(const WorldOptions& options, bool* read_whole = nullptr);
/// The same after a post's pastes, and without marks.
[[nodiscard]] action::Start world_to_analyse(const WorldOptions& options);

/// The world, ready to step, on the engine that the options choose.
[[nodiscard]] World start_world(action::Start start, const WorldOptions& options);

} // namespace tessera::cli
