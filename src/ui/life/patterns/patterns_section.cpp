#include "ui/life/patterns/gallery.hpp"
#include "ui/life/sections.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

class PatternsSection final : public Section {
public:
    explicit PatternsSection(LifeContext life) : life_{life} {
        life.actions[Command::next_pattern] = [this] { step(1); };
        life.actions[Command::previous_pattern] = [this] { step(-1); };
        life.actions[Command::browse_folder] = [this] { ask_for_folder(); };
    }

    std::string_view name() const override { return "Patterns"; }

    void draw() override {
        if (text_field("Search", query_, "Search: gun, period 3, Conway…").changed) {
            browser_.search(query_);
            gallery_.rewind();
        }
        if (int shelf = browser_.shelf(); choice("Show", PatternBrowser::shelves(), shelf)) {
            browser_.show_shelf(shelf);
            gallery_.rewind();
        }
        if (browser_.shows_folder()) {
            draw_folder();
        }
        if (browser_.branches().empty() && !browser_.items().empty()) {
            note("No pattern here has all of those words.");
        }
        gallery_.draw();
    }

private:
    std::string& folder() const { return life_.workspace.settings().pattern_folder; }

    void step(int steps) {
        browser_.step(steps);
        gallery_.scroll_to_current();
    }

    void ask_for_folder() {
        life_.picker.ask({.title = "Choose a folder of patterns",
                          .purpose = FilePicker::Purpose::folder,
                          .chosen = [this](const std::filesystem::path& chosen) {
                              life_.workspace.settings().panel_open = true;
                              life_.workspace.settings().section = name();
                              browser_.show_folder(chosen);
                          }});
    }

    void draw_folder() {
        const std::string title = std::filesystem::path{folder()}.filename().string();
        const float room = ImGui::GetContentRegionAvail().x - px(39);
        if (button(title.empty() ? "Choose a folder" : title, {.icon = icons::folder,
                                                               .tip = "Choose a folder of patterns",
                                                               .width = room,
                                                               .name = "Choose a folder"})) {
            ask_for_folder();
        }
        ImGui::SameLine();
        if (icon_button(icons::restart, "Look again", {.enabled = !folder().empty()})) {
            browser_.show_folder(folder());
        }
        if (browser_.update()) {
            gallery_.forget_pictures();
            gallery_.rewind();
        }
        if (browser_.looking()) {
            note("Looking…");
            redraw_after(0.05);
        } else if (!browser_.items().empty()) {
            note("PageDown and PageUp step through the patterns.");
        } else if (browser_.problem().empty()) {
            note("Your own .rle, .cells, .lif, .mc and .mcl files appear here, from subfolders "
                 "too.");
        }
        error_text(browser_.problem());
    }

    LifeContext life_;
    PatternBrowser browser_{life_.workspace};
    Gallery gallery_{life_.workspace, browser_};
    std::string query_;
};

} // namespace

std::unique_ptr<Section> make_patterns_section(LifeContext context) {
    return std::make_unique<PatternsSection>(context);
}

} // namespace tessera::ui
