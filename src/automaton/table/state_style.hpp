#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace tessera {

/// A colour as 0xRRGGBB.
using Rgb = std::uint32_t;

/// Square pictures for the states from 1 up. The last serves for all the states after it.
struct StateIcons {
    int side = 0;
    /// They are grey, and white stands for the state's own colour. Black is always see-through.
    bool tinted = true;
    /// One below the other, in reading order.
    std::vector<Rgb> pixels;

    [[nodiscard]] int count() const {
        return side > 0 ? static_cast<int>(pixels.size()) / (side * side) : 0;
    }
};

/// How a rule wants its states to be shown. Any part may be missing.
struct StateStyle {
    std::map<int, std::string> names;
    std::map<int, Rgb> colours;
    StateIcons icons;
};

} // namespace tessera
