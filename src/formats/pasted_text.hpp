#pragma once

#include "formats/pattern_file.hpp"
#include "rules/files/rule_file.hpp"

namespace tessera {

/// What text from the clipboard holds: rule files, or if there are none, a pattern.
struct PastedText {
    std::vector<RuleFileText> rule_files;
    LoadedPattern loaded;
};

/// Throws as read_pattern does.
[[nodiscard]] PastedText read_pasted(std::string_view bytes, const Overrides& overrides = {});

} // namespace tessera
