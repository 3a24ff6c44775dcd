#include "ui/life/teaching/primer.hpp"

#include "ui/life/teaching/legend.hpp"
#include "ui/widgets/widgets.hpp"

#include <array>

namespace tessera::ui {
namespace {

struct RuleOfLife {
    std::string_view name;
    std::string_view words;
    /// A cell and its neighbours.
    Block example = 0;
};

constexpr std::array rules_of_life{
    RuleOfLife{"Birth", "An empty cell with exactly 3 live neighbours comes to life.",
               0b101'000'010},
    RuleOfLife{"Survival", "A live cell with 2 or 3 stays alive.", 0b100'011'000},
    RuleOfLife{"Death", "A live cell with fewer, or with more, dies.", 0b110'011'101},
};

/// The nine cells, an arrow, and what becomes of the middle one.
void draw_example(Block block, const Palette& palette) {
    const float side = px(18);
    ImGui::Dummy({6 * side, 3 * side + px(4)});
    const ImVec2 middle{last_item().min.x + 1.5F * side + px(2), last_item().centre().y};
    const auto draw_tile = [&](ImVec2 centre, bool alive) {
        const Box box = Box::around(centre, {side, side});
        fill_box(box, to_ink(palette.background));
        outline_box(box, faded(colour.muted, 0.35F));
        fill_box(box.shrunk(px(2)), to_ink(alive ? palette.newborn : palette.background), px(3));
    };
    for_each_point({-1, -1, 3, 3}, [&](Point cell) {
        draw_tile(middle + ImVec2{static_cast<float>(cell.x), static_cast<float>(cell.y)} * side,
                  (block & block_bit(cell)) != 0);
    });
    const ImVec2 result = middle + ImVec2{3.6F * side, 0};
    draw_icon(icons::right, middle + ImVec2{2.3F * side, 0}, side, colour.muted);
    draw_tile(result, BlockRule::life().lives[block]);
    for (const ImVec2 centre : {middle, result}) {
        outline_box(Box::around(centre, {side, side}), rgb(0xFF9F1C), px(2), px(2));
    }
}

} // namespace

bool draw_life_primer(const LifeContext& life) {
    text("Each cell of the grid is alive or empty, and has eight neighbours. In each generation, "
         "all cells follow three rules at once.");
    if (ImGui::BeginTable("rules", ImGui::GetWindowWidth() < px(480) ? 1 : 3,
                          ImGuiTableFlags_SizingStretchSame)) {
        for (const auto& [name, words, example] : rules_of_life) {
            ImGui::TableNextColumn();
            draw_example(example, *life.workspace.settings().shown_style().palette);
            text(name, Font::bold);
            text(words, Font::small);
        }
        ImGui::EndTable();
    }
    if (life.workspace.status().rule != Rule{}) {
        note("The pattern on show has another rule. The Rule page of the side panel explains it.");
    }
    draw_legend(life.workspace);
    const std::size_t asked = life.requests.size();
    if (button("Take the tour", {.icon = icons::bulb, .primary = true, .name = "Tour from help"})) {
        life.requests.push_back(Command::tour);
    }
    ImGui::SameLine();
    if (button("Try the challenges", {.icon = icons::trophy})) {
        life.requests.push_back(Command::challenges);
    }
    return life.requests.size() > asked;
}

} // namespace tessera::ui
