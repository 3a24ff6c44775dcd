#pragma once

#include "rules/files/rule_file.hpp"

namespace tessera::formats {

/// Takes the rule files out of a pattern's text: those that follow the cells, and one that is
/// written in marked comments. The lines that stay keep their numbers. Throws InputError if the
/// text is nothing but rule files.
[[nodiscard]] std::vector<RuleFileText> take_embedded_rules(std::string& text,
                                                            std::string_view source);

} // namespace tessera::formats
