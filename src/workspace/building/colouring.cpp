#include "workspace/building/colouring.hpp"

#include "render/state_colours.hpp"
#include "support/scanner.hpp"

namespace tessera {
namespace {

Rgb as_rgb(Colour colour) {
    return Rgb{colour.red} << 16U | Rgb{colour.green} << 8U | colour.blue;
}

void change_colours(Workspace& workspace,
                    const std::function<void(std::map<std::string, Rgb>&)>& change) {
    Description description = *workspace.status().description;
    LessonView plain{.look = workspace.lessons().present_view().look};
    plain.look.colours.clear();
    LessonView view = lesson_in(description).view.value_or(plain);
    change(view.look.colours);
    set_view(description, view);
    workspace.perform(action::Describe{std::move(description)});
}

} // namespace

void set_state_colour(Workspace& workspace, State state, Colour colour) {
    const StateColours shown{workspace.status().rule, *workspace.settings().style.palette};
    change_colours(workspace, [&](auto& colours) {
        // States that the theme colours keep their shades once one of them has its own.
        for (int other = 0; shown.own.empty() && other < shown.states; ++other) {
            colours[std::to_string(other)] = as_rgb(shown.of_state(other));
        }
        colours[std::to_string(state)] = as_rgb(colour);
    });
}

void forget_state_colours(Workspace& workspace) {
    change_colours(workspace, [](auto& colours) {
        std::erase_if(colours, [](const auto& entry) { return is_digit(entry.first.front()); });
    });
}

} // namespace tessera
