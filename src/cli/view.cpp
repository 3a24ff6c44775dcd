#include "cli/commands.hpp"
#include "ui/viewer.hpp"

#include <array>
#include <memory>

namespace tessera::cli {

Command view_command() {
    const auto options = std::make_shared<ui::ViewerOptions>();
    const auto read_panel = [options](const std::string& text) {
        constexpr std::array tabs{"Life", "2048", "Slide"};
        options->tab = tabs.at(parse_choice(text, {"life", "2048", "slide"}));
    };
    return {.name = "tessera",
            .help = "A cellular-automaton viewer with two games. Without a command, it opens its "
                    "window.",
            .options = {{"--panel", "life|2048|slide", "The tab to start on", read_panel}},
            .action = [options] { ui::run_viewer(*options); }};
}

} // namespace tessera::cli
