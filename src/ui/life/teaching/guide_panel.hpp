#pragma once

#include "ui/life/section.hpp"
#include "workspace/guide/guide.hpp"

namespace tessera::ui {

/// Shows the tour and the challenges where the side panel would be, so that they cover no cell.
class GuidePanel {
public:
    explicit GuidePanel(LifeContext life);

    /// Call in each frame, before `shown`.
    void update() { guide_.update(); }
    [[nodiscard]] bool shown() const { return guide_.course().has_value(); }
    void draw(Box box);

private:
    void draw_title(std::string_view title, std::size_t pages);
    void draw_tour_step();
    void draw_challenge();
    void draw_challenge_list();
    void draw_rule_switches();
    void draw_tour_buttons();
    void draw_challenge_buttons();
    void turn_to(std::size_t page);

    Workspace& workspace_;
    Guide guide_;
    bool hinting_ = false;
};

} // namespace tessera::ui
