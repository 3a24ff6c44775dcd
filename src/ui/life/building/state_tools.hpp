#pragma once

#include "ui/life/section.hpp"

#include <array>

namespace tessera::ui {

/// A line of buttons under the state picker: the eyedropper, replacing, and the state's colour.
class StateTools {
public:
    void draw(const LifeContext& life);

private:
    /// The colour that is being chosen, as red, green and blue from 0 to 1.
    std::array<float, 3> mixed_{};
};

} // namespace tessera::ui
