#pragma once

// Addresses that hold a world or a deal after their `#`. docs/lessons.md lists the keys.

#include "formats/pattern_file.hpp"

namespace tessera {

struct Link {
    enum class Game { twenty48, slide };

    /// The most that the pattern of a link may unpack to.
    static constexpr std::size_t most_unpacked_bytes = std::size_t{16} << 20U;
    /// The longest link that is made. Longer ones are cut off by mail and by some browsers.
    static constexpr std::size_t most_characters = 32'000;

    /// The text of a pattern file.
    std::string pattern;
    std::string rule;
    std::optional<Generation> generation;
    std::optional<Game> game;
    std::string deal;
    bool embed = false;

    [[nodiscard]] bool has_world() const { return !pattern.empty() || !rule.empty() || generation; }
    bool operator==(const Link&) const = default;
};

/// Whether text is an address, or only its part from `#` on, with one of a link's keys.
[[nodiscard]] bool is_link(std::string_view text);
/// Reads an address, or its part after `#`. Unknown keys are ignored. Throws InputError.
[[nodiscard]] Link read_link(std::string_view text);
/// The pattern of a link, under the link's rule. It names no file, and installs nothing. Throws
/// InputError.
[[nodiscard]] LoadedPattern world_of(const Link& link);

/// It starts with TESSERA_SITE, the address of a page that runs Tessera, or else with `#`.
[[nodiscard]] std::string write_link(const Link& link);
/// Empty if the pattern is too large for a link.
[[nodiscard]] std::optional<std::string> link_to(const Pattern& pattern);
/// What to tell somebody who has just copied this link.
[[nodiscard]] std::string_view notice_on_copying(std::string_view link);

} // namespace tessera
