#pragma once

#include "automaton/pattern.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

/// What the user asked for instead of what a file says.
struct Overrides {
    /// With this, a file under a rule that Tessera lacks can still be read.
    std::optional<Rule> rule;
    /// Gives the grid to use, from the file's.
    std::function<Grid(const Grid&)> grid;
    /// Without this, a History or Super pattern comes as its live cells under the plain rule.
    bool keep_marks = false;
    /// The light pixels of a picture are alive, and not the dark ones.
    bool invert_picture = false;
    /// The rule of a file that names none, instead of Life.
    std::optional<Rule> assumed_rule;
    /// No folder is searched for rule files.
    bool built_in_rules_only = false;
};

/// Reads a file just as it is written.
inline const Overrides with_marks{.keep_marks = true};

struct LoadedPattern {
    /// Its cells fit its grid and its rule.
    Pattern pattern;
    /// What the user should be told: anything that was dropped, moved or assumed.
    std::vector<std::string> notices;
    /// False if the file gave no rule, so that Life was assumed.
    bool names_rule = false;
};

/// Reads a pattern in any format, recognised by content, gzipped or not. Throws InputError as
/// "source:line:column: cause".
[[nodiscard]] LoadedPattern read_pattern(std::string_view bytes, std::string_view source,
                                         const Overrides& overrides = {});
/// The same from a file, or from standard input for "-".
[[nodiscard]] LoadedPattern load_pattern(const std::filesystem::path& path,
                                         const Overrides& overrides = {});

/// The formats that can be written.
enum class Format { rle, plaintext, life_106, macrocell, csv };

/// The format that a file's extension stands for, looking past `.gz`; RLE if it has none. Throws
/// InputError if the extension is unknown.
[[nodiscard]] Format format_of(const std::filesystem::path& path);

/// RLE, unless the cells are a tree that is far better left as one.
[[nodiscard]] Format format_for_size(const Cells& cells);

/// What the user should be told of a pattern that is saved so: what the format drops, and what
/// Golly will not open.
[[nodiscard]] std::vector<std::string> notices_on_saving(const Pattern& pattern, Format format);

/// Throws InputError if the format cannot hold the rule's states. Marks are simply left out.
void require_writable(const Rule& rule, Format format);

/// Throws InputError if the format cannot hold the cells.
[[nodiscard]] std::string write_pattern(const Pattern& pattern, Format format = Format::rle);
/// Replaces a file in one step, in the format of its extension, gzipped if it ends in `.gz`.
/// Throws Failure if the file cannot be written.
void save_pattern(const Pattern& pattern, const std::filesystem::path& path);

} // namespace tessera
