#include "ui/games/confetti.hpp"

#include "support/random.hpp"
#include "ui/shell/frame.hpp"

#include <cmath>

namespace tessera::ui {

void draw_confetti(const Box& area, double seconds) {
    constexpr int pieces = 160;
    constexpr double duration = 3;
    if (seconds >= duration) {
        return;
    }
    redraw_after(0);
    const auto time = static_cast<float>(seconds);
    // The air soon stops a piece, and then it sinks steadily.
    const float thrown = 1 - std::exp(-3.5F * time);
    const float opacity = std::min(1.0F, static_cast<float>(duration - seconds));

    // The same seed gives each frame the same pieces, so they need no state.
    Random random{2048};
    const auto chance = [&] { return static_cast<float>(random.below(1000)) / 1000; };
    for (int piece = 0; piece < pieces; ++piece) {
        const float reach = chance() * 0.7F * thrown;
        const float rise = (0.45F + chance() * 0.8F) * thrown - (0.2F + chance() * 0.15F) * time;
        const float turn = (chance() - 0.5F) * 18 * time;
        const ImVec2 centre{area.min.x + area.width() * (piece % 2 == 0 ? reach : 1 - reach),
                            area.max.y - area.height() * rise};
        const ImVec2 half = ImVec2{std::cos(turn), std::sin(turn)} * (area.height() / 90);
        ImGui::GetWindowDrawList()->AddLine(centre - half, centre + half,
                                            ImColor::HSV(chance(), 0.6F, 1, opacity),
                                            area.height() / 90);
    }
}

} // namespace tessera::ui
