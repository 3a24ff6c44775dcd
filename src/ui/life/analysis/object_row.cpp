#include "ui/life/analysis/object_row.hpp"

#include "ui/life/grid/grid_view.hpp"
#include "ui/life/stamp_button.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <cmath>

namespace tessera::ui {
namespace {

ImVec2 object_row_size() {
    return {ImGui::GetContentRegionAvail().x, px(46)};
}

void draw_object(const ObjectRow& row, const Box& box, const Palette& palette) {
    fill_box(box, to_ink(palette.background), px(5));
    if (row.pattern.cells.empty()) {
        draw_icon(row.id.starts_with("yl") ? icons::leap : icons::help, box.centre(), px(18),
                  colour.muted);
        return;
    }
    const Rect bounds = row.pattern.cells.bounds();
    const auto skew = static_cast<float>(lattice_of(row.pattern.rule).slant);
    const auto height = static_cast<float>(bounds.height);
    const ImVec2 size{static_cast<float>(bounds.width) + skew * (height - 1), height};
    const float fitting = std::min(px(6), (box.width() - px(6)) / std::max(size.x, size.y));
    const float side = fitting < 1 ? fitting : std::floor(fitting);
    const float inked = std::max(1.0F, side >= 4 ? side - 1 : side);
    const ImVec2 corner = box.centre() - size * (side / 2);
    row.pattern.cells.for_each_cell([&](Point cell, State state) {
        const auto y = static_cast<float>(cell.y - bounds.y);
        const float x = static_cast<float>(cell.x - bounds.x) + skew * (height - 1 - y);
        const ImVec2 at{std::round(corner.x + x * side), std::round(corner.y + y * side)};
        fill_box(Box::at(at, {inked, inked}),
                 to_ink(palette.of_state(state, row.pattern.rule.states)));
    });
}

} // namespace

ObjectRow ObjectRow::of(const ObjectList::Row& listed, const Rule& rule) {
    const ObjectFacts& facts = *listed.facts;
    const std::string speed = facts.cycle.speed();
    return {facts.apgcode,
            facts.name,
            speed.empty() ? facts.apgcode : speed + "  ·  " + facts.apgcode,
            listed.count,
            {facts.cells, rule}};
}

void draw_list_controls(ObjectList& list) {
    constexpr std::size_t seen_at_a_glance = 5;
    if (list.size() <= seen_at_a_glance && list.filter.empty()) {
        return;
    }
    constexpr std::array<std::string_view, 5> orders{"Commonest first", "Rarest first",
                                                     "Longest period", "Fastest", "Largest"};
    ImGui::Dummy({});
    choice("Order", orders, list.order);
    label_column("Only");
    text_field("Only", list.filter, "spaceship, p3, c/4…");
    if (list.rows().empty()) {
        note("Nothing has all these words in its name, kind or speed.");
    }
}

bool object_row_in_sight() {
    // Scripts scroll to a row by its name, so they need all rows.
    if (widget_map_wanted() || ImGui::IsRectVisible(object_row_size())) {
        return true;
    }
    ImGui::Dummy(object_row_size());
    return false;
}

bool object_row(Workspace& workspace, const ObjectRow& row, std::string_view tip) {
    const bool clicked = hit_area(row.id, object_row_size(), FocusKind::row);
    const Box whole = last_item();
    const bool hovered = ImGui::IsItemHovered();
    if (hovered) {
        fill_box(whole, colour.control, px(8));
    }
    Box words = whole.shrunk(px(3));
    draw_object(row, Box::at(words.min, {px(40), px(40)}), *workspace.settings().style.palette);
    words.min.x += px(50);

    const bool stampable = hovered && !row.pattern.cells.empty();
    const Box stamp = Box::around({words.max.x - px(18), words.centre().y}, {px(28), px(28)});
    const bool stamping = stampable && stamp.contains(ImGui::GetMousePos());
    if (stampable) {
        draw_stamp_button(stamp, stamping);
    }
    words.cut_right(px(stampable ? 38 : 4));

    const std::string count = with_commas(row.count);
    const Box upper = words.cut_top(px(22));
    const float top = upper.max.y - text_size(count).y;
    draw_text({upper.max.x - text_size(count).x, top}, colour.accent, count);
    draw_text({upper.min.x, top}, colour.text,
              shortened_to(row.name, upper.width() - text_size(count).x - px(8)));
    const FontScope font{Font::small};
    draw_text(words.min, colour.muted, shortened_to(row.detail, words.width()));
    expose(row.id, whole, row.name + ": " + count);
    expose("Stamp " + row.id, stamp);
    tooltip(stamping ? stamp_tip : tip);
    if (clicked && stamping) {
        workspace.importer().stamp([pattern = row.pattern] { return pattern; }, row.name);
    }
    return clicked && !stamping;
}

} // namespace tessera::ui
