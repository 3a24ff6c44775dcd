#include "ui/games/direction_pad.hpp"

#include "ui/games/stage.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

struct MoveGrade {
    std::string_view word;
    ImU32 ink;
    float merit = 0;
};

MoveGrade grade_move(const games::twenty48::Advice& advice, games::Direction direction) {
    const auto found =
        std::ranges::find(advice.candidates, direction, &games::twenty48::Candidate::direction);
    if (found == advice.candidates.end()) {
        return {"blocked", colour.muted};
    }
    if (found == advice.candidates.begin()) {
        return {"best", colour.accent, found->merit};
    }
    if (found->merit < 0.25F) {
        return {"poor", colour.problem, found->merit};
    }
    return {found->merit < 0.65F ? "fair" : "good", colour.text, found->merit};
}

bool pad_button(games::Direction direction, ImVec2 size,
                const std::optional<games::twenty48::Advice>& advice) {
    constexpr std::array arrows{icons::up, icons::left, icons::right, icons::down};
    const bool clicked = hit_area(name(direction), size);
    const MoveGrade grade = advice ? grade_move(*advice, direction) : MoveGrade{"", colour.text};
    Box box = last_item();
    expose(name(direction), box, grade.word);

    const ImU32 plate = ImGui::IsItemHovered() ? colour.control_hovered : colour.control;
    fill_box(box, grade.word == "best" ? faded(colour.accent, 0.2F) : plate, px(8));
    if (advice) {
        box = box.shrunk(px(7));
        draw_gauge(box.cut_bottom(px(4)), grade.merit, grade.ink);
        const FontScope font{Font::small};
        draw_text(box.cut_bottom(px(20)).centre() - text_size(grade.word) * 0.5F, grade.ink,
                  grade.word);
    }
    draw_icon(arrows.at(static_cast<std::size_t>(direction)), box.centre(), px(28), grade.ink);
    return clicked;
}

} // namespace

std::optional<games::Direction>
direction_pad(const std::optional<games::twenty48::Advice>& advice) {
    using enum games::Direction;
    const ImVec2 size{share_of_line(3), px(60)};
    std::optional<games::Direction> clicked;
    ImGui::Dummy(size);
    for (const games::Direction direction : {up, left, down, right}) {
        if (direction != left) {
            ImGui::SameLine();
        }
        if (pad_button(direction, size, advice)) {
            clicked = direction;
        }
    }
    return clicked;
}

} // namespace tessera::ui
