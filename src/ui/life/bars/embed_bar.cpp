#include "ui/life/bars/embed_bar.hpp"

#include "support/counts.hpp"
#include "ui/life/commands.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

void draw_embed_bar(const LifeContext& life, const Box& box) {
    const Pane pane{"embed", box, bar_options(box)};
    const Status& status = life.workspace.status();
    if (button(status.active() ? "Pause" : "Run",
               {.icon = status.active() ? icons::pause : icons::play,
                .width = px(88),
                .primary = true})) {
        life.workspace.set_running(!status.active());
    }
    ImGui::SameLine(0, px(6));
    command_button(life, icons::restart, "Reset", Command::reset,
                   {.tip = "Back to the start", .enabled = status.generation > status.span.first});
    ImGui::SameLine(0, px(2));
    command_button(life, icons::step, "Step", Command::step, {.tip = "Step one generation"});
    divider();
    const FontScope font{Font::small};
    label(fmt::format("Generation {}  ·  {} alive", with_commas(status.generation),
                      in_words(static_cast<double>(status.population))),
          colour.muted);
}

} // namespace tessera::ui
