#include "support/files.hpp"
#include "ui/life/analysis/census_panel.hpp"
#include "ui/life/analysis/identify_panel.hpp"
#include "ui/life/analysis/inspector.hpp"
#include "ui/life/analysis/population_graph.hpp"
#include "ui/life/analysis/search_panel.hpp"
#include "ui/life/sections.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

std::string as_csv(const PopulationLog& log) {
    std::string table = "generation,population\n";
    for (const auto& [generation, population] : log.samples()) {
        table += fmt::format("{},{}\n", generation, population);
    }
    return table;
}

class AnalysisSection final : public Section {
public:
    explicit AnalysisSection(LifeContext life) : life_{life} {}

    std::string_view name() const override { return "Analysis"; }

    void draw() override {
        constexpr std::array<std::string_view, 3> names{"Pattern", "Census", "Search"};
        auto chosen = static_cast<int>(page_);
        segmented(names, chosen);
        page_ = static_cast<Page>(chosen);
        switch (page_) {
        case Page::pattern:
            draw_pattern_page();
            break;
        case Page::census:
            census_.draw();
            break;
        case Page::search:
            search_.draw();
            break;
        }
    }

    void draw_overlay(const GridView& view) override {
        census_.draw_overlay(view);
        inspector_.draw_overlay(view);
    }

    void save() override { search_.save(); }

    void on_command(Command command) override {
        if (command == Command::identify) {
            show(Page::pattern);
            identify_.start();
        } else if (command == Command::census) {
            show(Page::census);
            census_.start();
        } else if (command == Command::explain) {
            inspector_.explains = !inspector_.explains;
        } else if (command == Command::forecast) {
            inspector_.forecasts = !inspector_.forecasts;
        }
    }

private:
    enum class Page { pattern, census, search };

    void show(Page page) {
        life_.workspace.settings().panel_open = true;
        life_.workspace.settings().section = name();
        page_ = page;
    }

    void draw_pattern_page() {
        identify_.draw();
        heading("Why does it change?");
        inspector_.draw_controls();
        heading("Population");
        draw_population_graph(life_.workspace.status().populations->samples());
        if (button("Save as CSV", {.icon = Icon::save,
                                   .tip = "The graph's numbers, for a spreadsheet",
                                   .width = fill})) {
            ask_to_save_populations();
        }
    }

    void ask_to_save_populations() const {
        life_.picker.ask({.title = "Save the population",
                          .purpose = FilePicker::Purpose::save,
                          .name = "population",
                          .extensions = {".csv"},
                          .chosen = [log = life_.workspace.status().populations,
                                     &notices = life_.services.notices](const auto& file) {
                              write_file(file, as_csv(*log));
                              notices.inform(fmt::format("Saved {}", file.filename().string()));
                          }});
    }

    LifeContext life_;
    Page page_ = Page::pattern;
    IdentifyPanel identify_{life_};
    CensusPanel census_{life_};
    SearchPanel search_{life_};
    Inspector inspector_{life_.workspace};
};

} // namespace

std::unique_ptr<Section> make_analysis_section(LifeContext context) {
    return std::make_unique<AnalysisSection>(context);
}

} // namespace tessera::ui
