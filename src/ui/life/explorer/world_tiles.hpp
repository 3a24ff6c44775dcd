#pragma once

#include "render/rule_sheet.hpp"
#include "ui/widgets/box.hpp"
#include "ui/widgets/icons.hpp"
#include "workspace/explorer/rule_explorer.hpp"

namespace tessera::ui {

constexpr Icon star_icon{
    "P 12 2.5 14.9 8.9 21.8 9.6 16.6 14.3 18.1 21.1 12 17.6 5.9 21.1 7.4 14.3 2.2 9.6 9.1 8.9"};

/// The explorer's worlds as they run. They go straight to the window, so the panes that show them
/// must have no background.
class WorldTiles {
public:
    explicit WorldTiles(const RuleExplorer& model) : model_{model} {}

    /// The model has other worlds, so it takes a restart to draw them.
    [[nodiscard]] bool out_of_date() const { return revision_ != model_.revision(); }
    void restart(const CellStyle& style);
    void step() { sheet_.step(); }

    void draw_picture(std::size_t world, const Box& square, ImU32 behind, float faintness = 0);
    /// Fills the current pane with the rules on offer. Gives the one that is clicked.
    [[nodiscard]] std::optional<Rule> draw_offers();

private:
    bool draw_offer(std::size_t world, const RuleOffer& offer, float side);

    const RuleExplorer& model_;
    RuleSheet sheet_;
    std::uint64_t revision_ = 0;
    /// For each world, the name of its rule, or nothing.
    std::vector<std::string_view> names_;
};

/// Such as "Lively + ships", after a mark in a colour of its own. Gives the words.
std::string draw_outcome(ImVec2 corner, const std::optional<Outcome>& outcome);

} // namespace tessera::ui
