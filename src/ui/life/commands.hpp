#pragma once

#include "ui/life/section.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

/// Adds the actions of the commands that are no panel's own: the everyday ones, and those for exact
/// work on selections, places and generations. `life` must outlive them.
void bind_commands(const LifeContext& life);
void bind_building_commands(const LifeContext& life);

/// A quiet button, or rows of a menu, that stand for commands and show their keys. A row closes its
/// menu.
void command_button(const LifeContext& life, Icon icon, std::string_view name, Command command,
                    ButtonOptions options = {});
void command_rows(const LifeContext& life, std::initializer_list<Command> commands);

/// Asks for a file, such as `search.json`, and writes what `text` gives to it.
void ask_to_save_text(const LifeContext& life, const std::string& name,
                      const std::string& extension, std::function<std::string()> text);
/// Fills the selection, or else the world, with the next soup.
void roll_dice(Workspace& workspace);

} // namespace tessera::ui
