#include "ui/shell/window_settings.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace tessera::ui {

WindowSettings WindowSettings::load(StateStore& store) {
    WindowSettings settings;
    store.load("window", [&](std::string_view text) {
        try {
            const auto saved = nlohmann::json::parse(text);
            const auto length = [&](const char* name) {
                constexpr int farthest = 100'000;
                return std::clamp(saved.at(name).get<int>(), -farthest, farthest);
            };
            settings = {.look = saved.at("look") == "light" ? Look::light : Look::dark,
                        .text_percent =
                            std::clamp(length("text"), text_percents.front(), text_percents.back()),
                        .placement = WindowPlace{length("x"), length("y"), length("width"),
                                                 length("height"), saved.at("maximised")}};
        } catch (const nlohmann::json::exception& error) {
            throw InputError{"{}", error.what()};
        }
    });
    return settings;
}

void WindowSettings::save(StateStore& store) const {
    const auto [x, y, width, height, maximised] = placement.value_or(WindowPlace{});
    store.save("window", nlohmann::json{{"look", look == Look::light ? "light" : "dark"},
                                        {"text", text_percent},
                                        {"x", x},
                                        {"y", y},
                                        {"width", width},
                                        {"height", height},
                                        {"maximised", maximised}}
                             .dump());
}

float WindowSettings::wanted_scale(const Window& window) const {
    return window.scale() * static_cast<float>(text_percent) / 100;
}

Theme WindowSettings::theme_for(const Window& window) const {
    // What the narrow layout needs, in units of the design.
    const ImVec2 least_room{720, 440};
    // Fonts are loaded anew at each change of scale, so it changes in steps.
    constexpr float steps = 20;
    const float fitting = std::min(window.size().x / least_room.x, window.size().y / least_room.y);
    return {look,
            std::min(wanted_scale(window), std::max(std::floor(fitting * steps) / steps, 0.5F))};
}

} // namespace tessera::ui
