#include "ui/shell/window_settings.hpp"

#include "support/saved_fields.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tessera::ui {

inline void fields(const saved::Fields& field, WindowSettings& settings) {
    constexpr int farthest = 100'000;
    field.converted(
        "look", settings.look, [](Look look) { return look == Look::light ? "light" : "dark"; },
        [](std::string_view name) { return name == "light" ? Look::light : Look::dark; });
    field("text", settings.text_percent, WindowSettings::text_percents.front(),
          WindowSettings::text_percents.back());
    field.optional("projector", settings.projector);
    field.optional("light-before-projector", settings.light_before_projector);
    field.optional("text-before-projector", settings.text_before_projector);
    WindowPlace& place = settings.placement.emplace(settings.placement.value_or(WindowPlace{}));
    field("x", place.x, -farthest, farthest);
    field("y", place.y, -farthest, farthest);
    field("width", place.width, 0, farthest);
    field("height", place.height, 0, farthest);
    field("maximised", place.maximised);
}

WindowSettings WindowSettings::load(StateStore& store) {
    WindowSettings settings;
    store.load("window", [&](std::string_view text) {
        settings = read(saved::Syntax::json, text, settings);
    });
    return settings;
}

void WindowSettings::save(StateStore& store) const {
    store.save("window", encode(saved::Syntax::json, WindowSettings{*this}));
}

void WindowSettings::toggle_projector() {
    projector = !projector;
    if (projector) {
        light_before_projector = std::exchange(look, Look::light) == Look::light;
        text_before_projector = std::exchange(text_percent, std::max(text_percent, 150));
    } else {
        look = light_before_projector ? Look::light : Look::dark;
        text_percent =
            std::clamp(text_before_projector, text_percents.front(), text_percents.back());
    }
}

float WindowSettings::wanted_scale(const Window& window) const {
    return window.scale() * static_cast<float>(text_percent) / 100;
}

Theme WindowSettings::theme_for(const Window& window) const {
    // What the narrow layout and the phone's need, in units of the design.
    const ImVec2 usual_room =
        window.size().x > window.size().y ? ImVec2{720, 440} : ImVec2{390, 560};
    const ImVec2 least_room = window.embedded() ? ImVec2{320, 200} : usual_room;
    // Fonts are loaded anew at each change of scale, so it changes in steps.
    constexpr float steps = 20;
    const float fitting = std::min(window.size().x / least_room.x, window.size().y / least_room.y);
    return {look,
            std::min(wanted_scale(window), std::max(std::floor(fitting * steps) / steps, 0.5F)),
            window.touch_screen()};
}

} // namespace tessera::ui
