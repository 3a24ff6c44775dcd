#include "ui/life/commands.hpp"
#include "ui/life/large_soup.hpp"
#include "ui/life/sections.hpp"
#include "ui/life/symmetry_choice.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/models/settling_watch.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tessera::ui {
namespace {

struct EdgeKind {
    std::string_view name;
    /// Empty for the infinite plane.
    std::optional<Topology> topology;
    std::string_view explanation;
};

constexpr auto edge_kinds = std::to_array<EdgeKind>({
    {"Grow", std::nullopt, "The grid grows as the pattern does."},
    {"Wrap", Topology::torus, "What leaves comes back on the other side."},
    {"Dead", Topology::plane, "Everything outside the grid stays dead."},
    {"Klein bottle", Topology::klein_bottle,
     "The edges wrap, and one pair is joined with a twist."},
    {"Cross-surface", Topology::cross_surface, "The edges wrap, and both pairs have a twist."},
    {"Sphere", Topology::sphere, "The top joins the left and the bottom the right. It is square."},
});

int edge_kind_of(const Grid& grid) {
    const auto kind = std::ranges::find_if(edge_kinds, [&](const EdgeKind& candidate) {
        return candidate.topology ? candidate.topology == grid.topology : grid == Grid{};
    });
    return static_cast<int>(kind - edge_kinds.begin());
}

/// `grid` with other edges. One that had no size gets room for the pattern.
Grid with_edges(const Grid& grid, std::optional<Topology> topology, const Rect& pattern) {
    if (!topology) {
        return {};
    }
    const auto side = [](Coordinate present, Coordinate needed) {
        constexpr Coordinate step = 64;
        return present > 0 ? present
                           : std::min((std::min(needed, max_grid_side) * 5 / 4 / step + 2) * step,
                                      max_grid_side);
    };
    Grid changed{*topology, side(grid.width, pattern.width), side(grid.height, pattern.height)};
    if (topology == Topology::sphere) {
        changed.width = changed.height = std::max(changed.width, changed.height);
    }
    return changed;
}

class GridSection final : public Section {
public:
    explicit GridSection(Workspace& workspace) : workspace_{workspace} {}

    std::string_view name() const override { return "Grid"; }

    void draw() override {
        const Grid& grid = workspace_.status().grid;
        if (grid != drafted_from_) {
            draft_ = drafted_from_ = grid;
        }
        draw_edges(grid);
        if (grid != Grid{}) {
            draw_size(grid);
        }
        const bool classic = grid == Grid::classic();
        if (button(classic ? "Leave Classic 50x50" : "Classic 50x50",
                   {.tip = classic ? "Back to the earlier rule, edges and colours"
                                   : "Conway's rule on a small grid with dead edges, checked cell "
                                     "by cell against the reference engine",
                    .width = fill,
                    .selected = classic,
                    .name = "Classic 50x50"})) {
            classic ? workspace_.leave_classic() : workspace_.go_classic();
        }
        draw_random_fill();
        draw_settling();
        large_soup_.draw(workspace_);
        draw_engine();
    }

    void draw_overlay(const GridView& view) override {
        settling_.update(std::exchange(on_show_, false));
        if (settling_.busy()) {
            redraw_after(0.1);
        }
        if (workspace_.status().grid == Grid::classic()) {
            view.border(Grid::classic().area(), rgb(0x000000), px(4));
        }
    }

private:
    void draw_edges(const Grid& grid) {
        std::array<std::string_view, edge_kinds.size()> names;
        std::ranges::transform(edge_kinds, names.begin(), &EdgeKind::name);
        int kind = edge_kind_of(grid);
        const bool changed = choice("Edges", names, kind);
        const EdgeKind& chosen = edge_kinds.at(static_cast<std::size_t>(kind));
        if (changed) {
            workspace_.set_grid(
                with_edges(grid, chosen.topology, workspace_.status().statistics.bounds));
        }
        note(chosen.explanation);
    }

    void draw_size(const Grid& grid) {
        // The side of a tube that has no end shows as 0, and stays so until it is given a length.
        const bool sphere = grid.topology == Topology::sphere;
        bool entered = false;
        number_field(sphere ? "Side" : "Width", draft_.width, grid.width > 0 ? 1 : 0, max_grid_side,
                     &entered);
        if (sphere) {
            draft_.height = draft_.width;
        } else {
            number_field("Height", draft_.height, grid.height > 0 ? 1 : 0, max_grid_side, &entered);
        }
        if (draft_ == grid) {
            return;
        }
        const Rect& cells = workspace_.status().statistics.bounds;
        const bool crops = cells.width > draft_.area().width || cells.height > draft_.area().height;
        if (crops) {
            error_text(fmt::format("The pattern is {}x{}, so only its middle would be kept.",
                                   cells.width, cells.height));
        }
        note(fmt::format("The grid is still {}x{}.", grid.width, grid.height));
        // Cropping loses cells, so it takes a press of its own button.
        if (button(crops ? "Crop and resize" : "Resize",
                   {.shortcut = crops ? "" : "Enter", .width = fill, .primary = true}) ||
            (entered && !crops)) {
            Grid resized = draft_;
            // A shift is less than the length of the edges that it slides.
            const bool across = resized.special_edges == EdgePair::top_bottom;
            resized.shift %= std::max<Coordinate>(across ? resized.width : resized.height, 1);
            workspace_.set_grid(resized, crops);
        }
    }

    void draw_random_fill() {
        heading("Random fill");
        Soup& soup = workspace_.settings().soup;
        auto percent = static_cast<int>(std::lround(soup.density * 100));
        if (slider("Density", percent, 1, 100, fmt::format("{}%", percent))) {
            soup.density = percent / 100.0;
        }
        auto seed = static_cast<std::int64_t>(soup.seed);
        number_field("Seed", seed, 0, Settings::max_seed);
        soup.seed = static_cast<std::uint64_t>(seed);
        symmetry_choice(workspace_.settings().symmetry, square_symmetries());

        const float width = share_of_line(3);
        if (button("Fill", {.tip = "The same seed always gives the same cells", .width = width})) {
            workspace_.fill_at_random();
        }
        ImGui::SameLine();
        if (button("Next", {.icon = icons::dice,
                            .tip = "Fill with the next seed",
                            .shortcut = keys_of(Command::random_fill),
                            .width = width})) {
            roll_dice(workspace_);
        }
        ImGui::SameLine();
        if (button("Clear", {.icon = icons::trash, .tip = "Empty this grid", .width = width})) {
            workspace_.clear();
        }
    }

    void draw_settling() {
        // In the order of WhenSettled.
        constexpr auto names =
            std::to_array<std::string_view>({"Go on", "Pause", "Start a new soup"});
        choice("When it settles", names, workspace_.settings().when_settled);
        on_show_ = true;
        // The controls below stay put when a report comes.
        const FontScope font{Font::small};
        const float below = ImGui::GetCursorPosY() + ImGui::GetTextLineHeight() +
                            ImGui::GetTextLineHeightWithSpacing();
        note(settling_.report().empty()
                 ? "A pattern has settled once all that is left repeats, or flies off for ever."
                 : settling_.report());
        ImGui::SetCursorPosY(std::max(below, ImGui::GetCursorPosY()));
    }

    void draw_engine() {
        heading("Engine");
        std::array<std::string_view, engine_choices.size()> names;
        std::ranges::transform(engine_choices, names.begin(),
                               [](EngineChoice engine) { return name_of(engine); });
        if (EngineChoice chosen = workspace_.engine_choice(); choice("Step with", names, chosen)) {
            workspace_.choose_engine(chosen);
        }
        note("Engines differ only in speed and reach. Auto picks the best as the pattern changes.");
    }

    Workspace& workspace_;
    /// The size being typed, and the grid that it began as.
    Grid draft_;
    Grid drafted_from_;
    LargeSoup large_soup_;
    SettlingWatch settling_{workspace_};
    /// The page has been drawn since the watch's last update.
    bool on_show_ = false;
};

} // namespace

std::unique_ptr<Section> make_grid_section(LifeContext context) {
    return std::make_unique<GridSection>(context.workspace);
}

} // namespace tessera::ui
