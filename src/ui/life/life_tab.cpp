#include "ui/life/life_tab.hpp"

#include "ui/life/bars/document_tabs.hpp"
#include "ui/life/bars/embed_bar.hpp"
#include "ui/life/bars/file_menu.hpp"
#include "ui/life/bars/scrubber.hpp"
#include "ui/life/bars/status_bar.hpp"
#include "ui/life/bars/toolbar.hpp"
#include "ui/life/bars/zip_dialog.hpp"
#include "ui/life/commands.hpp"
#include "ui/life/explorer/explorer_screen.hpp"
#include "ui/life/grid/cards.hpp"
#include "ui/life/grid/grid_pane.hpp"
#include "ui/life/grid/minimap_card.hpp"
#include "ui/life/lessons/comments_card.hpp"
#include "ui/life/lessons/gpu_dialog.hpp"
#include "ui/life/scripts/script_panel.hpp"
#include "ui/life/sections.hpp"
#include "ui/life/teaching/full_screen.hpp"
#include "ui/life/teaching/guide_panel.hpp"
#include "ui/life/teaching/primer.hpp"
#include "ui/life/world_picture.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

SimulationHost host_in(Window& window) {
    return {.attach = [&window] { window.attach_worker_context(); },
            .detach = Window::detach_worker_context,
            .wake = [&window] { window.wake(); }};
}

class LifeTab final : public Tab {
public:
    LifeTab(Services services, Launch launch)
        : workspace_{host_in(services.window), services.notices, services.store, std::move(launch)},
          life_{workspace_, picker_, services, prompt_, actions_, requests_} {
        bind_commands(life_);
        bind_building_commands(life_);
    }

    std::string_view name() const override { return "Life"; }
    bool immersive() const override { return life_.services.window.full_screen(); }
    std::string summary() const override {
        const Status& status = workspace_.status();
        return status.active() ? "running"
                               : fmt::format("generation {}, population {}", status.generation,
                                             status.population);
    }
    LivePicture* live_picture() override { return &picture_; }
    void save() override {
        workspace_.autosave();
        for (const auto& section : sections_) {
            section->save();
        }
    }

    void begin_frame() override { workspace_.update(); }
    void draw_menu() override { menu_.draw(); }

    std::string_view primer_name() const override { return "How Life works"; }
    bool draw_primer() override { return draw_life_primer(life_); }
    void set_projector(bool on) override { tessera::set_projector(workspace_, on); }

    std::vector<NamedAction> named_actions() override { return scripts_.known_scripts(); }

    CommandScope scope() const override { return CommandScope::life; }

    std::vector<HelpLine> gestures() const override {
        if (theme().touch) {
            return {{"One finger", "Paint"}, {"Two fingers", "Zoom, move the view"}};
        }
        return {{"Click", "Paint a cell, or erase it"},
                {"Drag, right-drag", "Paint, erase"},
                {"Wheel, middle-drag", "Zoom, move the view"}};
    }

    void on_command(Command command, const KeyPress& press) override {
        workspace_.update();
        // A held key must not pile up work that goes on after it is let go.
        if ((press.repeat && workspace_.busy()) || scripts_.intercepts(command) ||
            explorer_.intercepts(command)) {
            return;
        }
        actions_.at(command)();
        await_import();
    }

    void open_link(const Link& link, bool at_launch) override {
        workspace_.importer().open_link(link, at_launch ? Arrival::command_line : Arrival::opened);
    }

    void idle() override {
        scripts_.idle();
        if (!picture_.in_use()) {
            workspace_.navigator().look_away();
        }
        workspace_.update();
    }

    void draw(Box area) override {
        for (const std::filesystem::path& file : input().dropped) {
            workspace_.importer().open(file);
        }
        grid_.edits = !scripts_.running();
        const Document& document = workspace_.document();
        const bool nameless = document.name.empty() && document.file().empty();
        life_.services.window.set_title(nameless ? "Tessera"
                                                 : marked_title(document) + " – Tessera");
        guide_.update();
        if (explorer_.is_open()) {
            explorer_.draw(area);
        } else if (immersive()) {
            if (guide_.shown()) {
                guide_.draw(cut_side_panel(area, px(330)));
            }
            comments_.draw(area);
            draw_grid(area);
        } else if (life_.services.window.embedded()) {
            draw_embed_bar(life_, area.cut_bottom(bar_height(46)));
            grid_.draw(area, sections_);
            draw_zoom_card(life_, area);
        } else {
            area = draw_with_panels(area);
        }
        full_screen_.draw(workspace_, area, immersive() && !explorer_.is_open());
        menu_.draw_dialogs();
        scripts_.draw_dialogs(grid_.pointer());
        gpu_dialog_.draw();
        picker_.draw();
        prompt_.draw();
        draw_zip_dialog(workspace_);
        await_import();
    }

    std::vector<Command> take_requests() override { return std::exchange(requests_, {}); }

private:
    /// The keys that directly follow a paste or an opening are meant for what it brings.
    void await_import() {
        if (const Importer& importer = workspace_.importer(); importer.busy()) {
            importer.seconds() < 1 ? hold_input() : redraw_after(0.05);
        }
    }

    /// Returns where the cells are.
    Box draw_with_panels(Box area) {
        // A sheet takes half of the cells' room, so it waits to be asked for.
        if (const bool was_phone = std::exchange(on_phone_, phone_window());
            was_phone != on_phone_) {
            workspace_.settings().panel_open = !on_phone_;
        }
        const float second_line = narrow_window() ? ImGui::GetFrameHeightWithSpacing() + px(1) : 0;
        draw_toolbar(life_, area.cut_top(bar_height(46) + second_line));
        const Box bottom = area.cut_bottom(px(30));
        if (guide_.shown()) {
            guide_.draw(cut_side_panel(area, px(330)));
        } else if (workspace_.settings().panel_open) {
            draw_side_panel(cut_side_panel(area, px(330)));
        }
        if (workspace_.documents().open.size() > 1) {
            draw_document_tabs(workspace_, area.cut_top(bar_height(34)));
        }
        scripts_.draw(area);
        comments_.draw(area);
        if (area.height() > px(workspace_.settings().explains ? 330 : 200)) {
            scrubber_.draw(workspace_, area.cut_bottom(bar_height(32)));
        }
        status_bar_.draw(workspace_, bottom, draw_grid(area));
        // The guide says itself what to do with the stamp that it hands out.
        if (!guide_.shown() || workspace_.editor().tool() != Tool::stamp) {
            tool_card_.draw(area);
        }
        draw_zoom_card(life_, area);
        minimap_.draw(workspace_, area);
        return area;
    }

    /// Leaves in `area` only the cells, and gives the one under the pointer.
    std::optional<Point> draw_grid(Box& area) {
        for (const auto& section : sections_) {
            section->draw_beside_cells(area);
        }
        return grid_.draw(area, sections_);
    }

    void draw_side_panel(Box box) {
        std::string& chosen = workspace_.settings().section;
        const auto found = std::ranges::find(sections_, chosen, &Section::name);
        Section& open = **(found != sections_.end() ? found : sections_.begin());
        {
            const Box strip = box.cut_top(ImGui::GetFrameHeight() + px(11));
            const Pane pane{"sections", strip, {.padding = {px(8), px(6)}}};
            std::vector<std::string_view> names(sections_.size());
            std::ranges::transform(sections_, names.begin(), &Section::name);
            if (const auto clicked = page_tabs(names, open.name())) {
                chosen = *clicked;
            }
        }
        const Pane pane{fmt::format("{} section", open.name()).c_str(), box, {.scrolls = true}};
        open.draw();
    }

    Workspace workspace_;
    FilePicker picker_{workspace_.settings().folder};
    Prompt prompt_;
    CommandActions actions_;
    std::vector<Command> requests_;
    LifeContext life_;
    std::vector<std::unique_ptr<Section>> sections_ = make_sections(life_);
    GridPane grid_{life_};
    CommentsCard comments_{life_};
    GpuDialog gpu_dialog_{life_};
    ScriptPanel scripts_{life_};
    FileMenu menu_{life_, grid_};
    ToolCard tool_card_{life_};
    Scrubber scrubber_;
    StatusBar status_bar_;
    MinimapCard minimap_;
    FullScreen full_screen_;
    GuidePanel guide_{life_};
    ExplorerScreen explorer_{life_};
    WorldPicture picture_{workspace_};
    bool on_phone_ = false;
};

} // namespace

std::unique_ptr<Tab> make_life_tab(Services services, Launch launch) {
    return std::make_unique<LifeTab>(services, std::move(launch));
}

} // namespace tessera::ui
