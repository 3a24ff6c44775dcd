#pragma once

#include "support/error.hpp"

#include <optional>
#include <stdexcept>
#include <string_view>

/// Each target defines this. A crash, a hang or any exception that leaves it is a finding.
void fuzz(std::string_view input);

/// What `parse` gives, or nothing if it refuses its input in the proper way.
template <class Parse>
auto unless_refused(Parse parse) -> std::optional<decltype(parse())> {
    try {
        return parse();
    } catch (const tessera::InputError&) {
        return std::nullopt;
    }
}

inline void require(bool holds, const char* promise) {
    if (!holds) {
        throw std::logic_error{promise};
    }
}
