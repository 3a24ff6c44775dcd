#include "ui/life/lessons/label_overlay.hpp"

#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace tessera::ui {
namespace {

constexpr const char* label_advice = "Type \\n for a new line. Drag a label to move it, and "
                                     "double-click it to change it. With no text it is removed.";

ImVec2 label_padding() {
    return {px(8), px(4)};
}

/// More would cover the view.
std::string_view shown_part_of(const LessonLabel& label) {
    constexpr std::size_t most_bytes = 1000;
    return std::string_view{label.text}.substr(0, most_bytes);
}

std::optional<Colour> colour_of(const LessonLabel& label) {
    return label.colour ? std::optional{Colour::hex(*label.colour)} : std::nullopt;
}

/// Copies a glyph from the font's texture, which may have several texels to a pixel.
void set_glyph(Caption& caption, const ImFontGlyph& glyph, ImVec2 pen) {
    const Box box{pen + ImVec2{glyph.X0, glyph.Y0}, pen + ImVec2{glyph.X1, glyph.Y1}};
    const Rect pixels = Rect::from_edges(std::lround(box.min.x - 1), std::lround(box.min.y - 1),
                                         std::lround(box.max.x + 1), std::lround(box.max.y + 1));
    for_each_point(pixels.intersected({0, 0, caption.width, caption.height}), [&](Point pixel) {
        const ImVec2 at{static_cast<float>(pixel.x) + 0.5F, static_cast<float>(pixel.y) + 0.5F};
        if (box.contains(at)) {
            std::uint8_t& cover =
                caption.cover[static_cast<std::size_t>(pixel.y * caption.width + pixel.x)];
            cover = std::max(cover,
                             compat::font_cover(
                                 std::lerp(glyph.U0, glyph.U1, (at.x - box.min.x) / box.width()),
                                 std::lerp(glyph.V0, glyph.V1, (at.y - box.min.y) / box.height())));
        }
    });
}

Caption caption_of(const LessonLabel& label) {
    const std::string_view text = shown_part_of(label);
    const ImVec2 size = text_size(text) + label_padding() * 2;
    Caption caption{place_of(label).cell,
                    static_cast<int>(size.x),
                    static_cast<int>(size.y),
                    {},
                    colour_of(label)};
    caption.cover.resize(
        static_cast<std::size_t>(Rect{0, 0, caption.width, caption.height}.area()));
    ImVec2 pen = label_padding();
    for (const char *next = text.data(), *end = next + text.size(); next < end;) {
        unsigned code = 0;
        next += std::max(ImTextCharFromUtf8(&code, next, end), 1);
        if (code == '\n') {
            pen = {label_padding().x, pen.y + ImGui::GetFontSize()};
        } else if (const ImFontGlyph* glyph = compat::glyph_of(static_cast<ImWchar>(code))) {
            set_glyph(caption, *glyph, pen);
            pen.x += glyph->AdvanceX;
        }
    }
    return caption;
}

} // namespace

LabelOverlay::LabelOverlay(LifeContext life) : life_{life} {
    life.actions[Command::add_label] = [this] { ask_for_label(); };
}

void LabelOverlay::ask_for_label() {
    Workspace& workspace = life_.workspace;
    const Rect& selection = workspace.editor().selection();
    const Point cell = selection.empty() ? workspace.editor().pointer() : centre_of(selection).cell;
    life_.prompt.ask({.title = "Add a label",
                      .explanation = label_advice,
                      .entered = [&workspace, cell](const std::string& text) {
                          workspace.lessons().add_label(cell, text);
                      }});
}

void LabelOverlay::ask_to_reword(std::size_t index) {
    Lessons& lessons = life_.workspace.lessons();
    std::string typed;
    for (const char c : lessons.labels()[index].text) {
        typed += c == '\n' ? std::string{"\\n"} : std::string{c};
    }
    life_.prompt.ask({.title = "Change the label",
                      .explanation = label_advice,
                      .text = typed,
                      .entered = [&lessons, index](const std::string& text) {
                          lessons.reword_label(index, text);
                      }});
}

Box LabelOverlay::box_of(std::size_t index, const GridView& view) const {
    const LessonLabel& label = life_.workspace.lessons().labels()[index];
    Place place = place_of(label);
    place.cell = place.cell + (drag_ && drag_->index == index ? drag_->offset : Point{});
    const Box box =
        Box::around(view.to_screen(place), text_size(shown_part_of(label)) + label_padding() * 2);
    return Box::at({std::round(box.min.x), std::round(box.min.y)}, box.size());
}

void LabelOverlay::work(const GridView& view) {
    Lessons& lessons = life_.workspace.lessons();
    const std::optional<Drag> before = drag_;
    drag_.reset();
    std::optional<Drag> held;
    const FontScope font{Font::bold};
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    // The last is drawn on top.
    for (std::size_t index = lessons.labels().size(); index-- > 0;) {
        const Box box = box_of(index, view);
        if (!lessons.shows(lessons.labels()[index]) || !view.box.contains(box.centre())) {
            continue;
        }
        ImGui::SetCursorScreenPos(box.min);
        ImGui::PushID(static_cast<int>(index));
        ImGui::InvisibleButton("label", box.size());
        ImGui::PopID();
        expose("label", box, lessons.labels()[index].text);
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            ask_to_reword(index);
        } else if (ImGui::IsItemActive() || (before && before->index == index)) {
            const ImVec2 start = ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left];
            const ImVec2 moved = ImGui::IsMousePosValid() ? ImGui::GetMousePos() - start : ImVec2{};
            held = {index, view.cell_at(box.centre() + moved) - view.cell_at(box.centre())};
        }
        if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
        }
    }
    ImGui::SetCursorScreenPos(cursor);
    if (held && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        drag_ = held;
    } else if (held) {
        lessons.move_label(held->index, held->offset);
    }
}

void LabelOverlay::draw(const GridView& view) const {
    const Lessons& lessons = life_.workspace.lessons();
    const FontScope font{Font::bold};
    for (std::size_t index = 0; index < lessons.labels().size(); ++index) {
        if (const LessonLabel& label = lessons.labels()[index]; lessons.shows(label)) {
            const auto [ink, plate] = CaptionColours{colour_of(label)};
            const Box box = box_of(index, view);
            fill_box(box, faded(to_ink(plate), 0.88F), px(6));
            draw_text(box.min + label_padding(), to_ink(ink), shown_part_of(label));
        }
    }
}

std::vector<Caption> captions_of(Workspace& workspace) {
    const FontScope font{Font::bold};
    const Generation now = workspace.status().generation;
    std::vector<Caption> captions;
    for (const LessonLabel& label : workspace.lessons().labels()) {
        if (now >= label.first && now <= label.last) {
            captions.push_back(caption_of(label));
        }
    }
    return captions;
}

} // namespace tessera::ui
