#include "cli/commands.hpp"
#include "cli/world_options.hpp"
#include "formats/file_names.hpp"
#include "formats/links/link.hpp"
#include "formats/rule_search.hpp"
#include "formats/zip/archives.hpp"
#include "ui/shell/viewer.hpp"

#include <array>
#include <memory>

namespace tessera::cli {
namespace {

struct ViewOptions {
    WorldOptions world{.keep_marks = true};
    std::string tab;
    bool paused = false;
};

/// Whether a file is other than one pattern: rules, a script, or a zip with a choice.
bool needs_importer(const std::filesystem::path& file) {
    const std::vector<std::filesystem::path> inside = openable_in_zip(file);
    return inside.size() > 1 || !rule_files_at(file).empty() ||
           formats::has_script_extension(inside.empty() ? file : inside.front());
}

void open_window(const ViewOptions& options) {
    ui::ViewerOptions viewer{options.tab,
                             {.engine = options.world.engine,
                              .paused = options.paused,
                              .names_engine = options.world.names_engine}};
    if (const auto& file = options.world.file; file && is_link(file->string())) {
        viewer.link = file->string();
    } else if (file && needs_importer(*file)) {
        viewer.launch.to_open = *file;
        viewer.tab = options.tab.empty() ? "Life" : options.tab;
    } else if (options.world.describes_world()) {
        const WorldOptions& asked = options.world;
        action::Start world = describe_world(asked, &viewer.launch.file_read_whole);
        if (asked.file && *asked.file != "-") {
            viewer.launch.file = *asked.file;
            std::string& name = world.pattern.description.name;
            name = name.empty() ? asked.file->stem().string() : name;
        }
        viewer.launch.start = std::move(world);
        viewer.tab = options.tab.empty() ? "Life" : options.tab;
    }
    ui::run_viewer(std::move(viewer));
}

} // namespace

Command view_command() {
    const auto options = std::make_shared<ViewOptions>();
    const auto read_panel = [options](const std::string& text) {
        constexpr std::array tabs{"Life", "2048", "Slide"};
        options->tab = tabs.at(parse_choice(text, {"life", "2048", "slide"}));
    };
    std::vector<Option> all = world_options(options->world);
    all.push_back({"--panel", "life|2048|slide", "The tab to start on", read_panel});
    all.push_back(flag("--paused", "Start without running", options->paused));
    return {.name = "tessera",
            .help = "A cellular-automaton viewer with two games. Without a command, it opens its "
                    "window.",
            .options = std::move(all),
            .action = [options] { open_window(*options); }};
}

} // namespace tessera::cli
