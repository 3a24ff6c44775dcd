#pragma once

#include "automaton/pattern.hpp"

#include <array>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

/// In the order in which the library lists them.
inline constexpr std::array<std::string_view, 10> library_categories{
    "Spaceships",  "Guns",          "Oscillators", "Methuselahs", "Puffers",
    "Still lifes", "Circuit parts", "Other rules", "Rule tables", "Giants"};

/// A file of examples/patterns. Its comments `Category:` and `Behaviour:` become these fields.
struct LibraryEntry {
    std::string category;
    /// What it does, such as "c/4 diagonal, period 4". A test holds each entry to this.
    std::string behaviour;
    Pattern pattern;

    /// The generation that shows it best: 0, unless it is known for what it grows into.
    [[nodiscard]] Generation showpiece_generation() const;
};

/// The built-in patterns, by category and then from the fewest cells to the most.
[[nodiscard]] std::span<const LibraryEntry> pattern_library();

/// Whether every word of `query` occurs in `text`, in any letter case. "period 3" counts as one
/// word, which period 30 does not match.
[[nodiscard]] bool matches_search(std::string_view text, std::string_view query);

/// The files in a folder and its subfolders that are named like patterns, sorted by path.
struct FolderListing {
    /// The search gives up after this many files and folders of any kind.
    static constexpr int max_visited = 50'000;

    std::vector<std::filesystem::path> files;
    bool complete = true;
};

/// Hidden files and folders are left out. Throws InputError if the folder cannot be read.
[[nodiscard]] FolderListing list_patterns(const std::filesystem::path& folder);

} // namespace tessera
