#pragma once

#include <string>
#include <string_view>

namespace tessera::ui {

/// A line for each of the first few terms of the trade in `text`, saying what it means. Empty if
/// there are none.
[[nodiscard]] std::string explain_terms(std::string_view text);

} // namespace tessera::ui
