#pragma once

#include <filesystem>
#include <set>
#include <vector>

namespace tessera::platform {

/// An installed font, and the characters that it is to supply.
struct SystemFont {
    std::filesystem::path file;
    /// Which of the file's fonts it is.
    int index = 0;
    std::set<char32_t> characters;
};

/// Shares `characters` out among the installed TrueType and OpenType outline fonts, in the order
/// that the system prefers for the user's language. Those that no font has are left out.
[[nodiscard]] std::vector<SystemFont> system_fonts_for(std::set<char32_t> characters);

} // namespace tessera::platform
