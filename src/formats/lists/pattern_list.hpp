#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tessera {

struct ListedPattern {
    /// For read_pattern.
    std::string text;
    /// Where it starts in the list, counting from 1.
    int line = 1;
};

/// Cuts a file, or standard input for "-", into its patterns. Each apgcode is one, and what stands
/// beside it is passed over, so a census may be given as it is. RLE ends at its `!`, and other
/// formats where the next heading starts. Throws InputError if the file cannot be read.
[[nodiscard]] std::vector<ListedPattern> load_pattern_list(const std::filesystem::path& path);

} // namespace tessera
