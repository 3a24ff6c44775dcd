#pragma once

#include "automaton/rule.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tessera {

struct NamedObject {
    std::string_view apgcode;
    std::string_view name;
};

/// The common and the famous objects of Conway's Life.
[[nodiscard]] std::span<const NamedObject> named_objects();

/// What people call the object with this apgcode, such as "glider". As on Catagolue, an object of
/// Conway's Life keeps its name in other rules of the square grid.
[[nodiscard]] std::optional<std::string_view> common_name(std::string_view apgcode,
                                                          const Rule& rule);

/// The same, or else what the apgcode itself says: "14-cell still life", "period 3 oscillator".
[[nodiscard]] std::string name_or_kind(std::string_view apgcode, const Rule& rule);

} // namespace tessera
