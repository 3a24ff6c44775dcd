#include "ui/life/analysis/inspector.hpp"
#include "ui/life/analysis/panels.hpp"
#include "ui/life/analysis/population_graph.hpp"
#include "ui/life/building/finder_card.hpp"
#include "ui/life/sections.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

class AnalysisSection final : public Section {
public:
    explicit AnalysisSection(LifeContext life) : life_{life} {
        life.actions[Command::identify] = [this] { start_on(Page::pattern, identify_); };
        life.actions[Command::census] = [this] { start_on(Page::census, census_); };
        life.actions[Command::find_copies] = [this] { finder_.start(); };
        life.actions[Command::explain] = [&on = life.workspace.settings().explains] { on = !on; };
        life.actions[Command::forecast] = [&on = life.workspace.settings().forecasts] { on = !on; };
    }

    std::string_view name() const override { return "Analysis"; }

    void draw() override {
        constexpr std::array<std::string_view, 3> names{"Pattern", "Census", "Search"};
        update();
        segmented(names, page_);
        switch (page_) {
        case Page::pattern:
            draw_pattern_page();
            break;
        case Page::census:
            draw_census(life_.workspace, census_, labelled_);
            break;
        case Page::search:
            draw_search(life_, search_);
            break;
        }
    }

    void draw_overlay(const GridView& view) override {
        update();
        if (census_.progress()) {
            redraw_after(0.05);
        }
        draw_object_labels(life_.workspace, labels_, labelled_, view);
        draw_found_copies(life_.workspace, finder_, view);
        inspector_.draw_overlay(view);
    }

    void draw_beside_cells(Box& area) override {
        graph_.draw_large(area);
        inspector_.draw_strip(area);
    }

    void save() override { search_.save(); }

private:
    enum class Page { pattern, census, search };

    /// The page is drawn before the overlay, but not always.
    void update() {
        identify_.update();
        census_.update();
    }

    void start_on(Page page, auto& model) {
        life_.workspace.settings().panel_open = true;
        life_.workspace.settings().section = name();
        page_ = page;
        model.start();
    }

    void draw_pattern_page() {
        draw_identify(life_, identify_);
        heading("Why does it change?");
        inspector_.draw_controls();
        heading("Population");
        graph_.draw_on_page();
    }

    LifeContext life_;
    Page page_ = Page::pattern;
    IdentifyModel identify_{life_.workspace};
    CensusModel census_{life_.workspace};
    SearchModel search_{life_.workspace, life_.services.store};
    ObjectLabels labels_;
    bool labelled_ = false;
    Inspector inspector_{life_.workspace};
    PopulationGraph graph_{life_};
    Finder finder_{life_.workspace};
};

} // namespace

std::unique_ptr<Section> make_analysis_section(LifeContext context) {
    return std::make_unique<AnalysisSection>(context);
}

} // namespace tessera::ui
