#pragma once

#include "ui/life/section.hpp"

#include <memory>

namespace tessera::ui {

[[nodiscard]] std::unique_ptr<Section> make_rule_section(LifeContext context);
[[nodiscard]] std::unique_ptr<Section> make_grid_section(LifeContext context);
[[nodiscard]] std::unique_ptr<Section> make_patterns_section(LifeContext context);
[[nodiscard]] std::unique_ptr<Section> make_analysis_section(LifeContext context);
[[nodiscard]] std::unique_ptr<Section> make_view_section(LifeContext context);

/// The side panel's pages, in order.
[[nodiscard]] inline std::vector<std::unique_ptr<Section>> make_sections(LifeContext context) {
    std::vector<std::unique_ptr<Section>> sections;
    sections.push_back(make_rule_section(context));
    sections.push_back(make_grid_section(context));
    sections.push_back(make_patterns_section(context));
    sections.push_back(make_analysis_section(context));
    sections.push_back(make_view_section(context));
    return sections;
}

} // namespace tessera::ui
