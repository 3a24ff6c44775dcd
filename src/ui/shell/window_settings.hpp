#pragma once

#include "support/state_store.hpp"
#include "ui/shell/window.hpp"
#include "ui/widgets/theme.hpp"

#include <array>

namespace tessera::ui {

/// What the user has chosen for the window as a whole.
struct WindowSettings {
    static constexpr std::array text_percents{100, 125, 150, 200};

    Look look = Look::dark;
    int text_percent = 100;
    std::optional<WindowPlace> placement;
    bool projector = false;
    bool light_before_projector = false;
    int text_before_projector = 100;

    /// To the light look and large text, or back.
    void toggle_projector();

    [[nodiscard]] static WindowSettings load(StateStore& store);
    void save(StateStore& store) const;

    /// Pixels to a unit of the design, if the window had room for anything.
    [[nodiscard]] float wanted_scale(const Window& window) const;
    /// At that scale, or the largest at which the controls still fit the window.
    [[nodiscard]] Theme theme_for(const Window& window) const;
};

} // namespace tessera::ui
