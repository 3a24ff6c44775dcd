#include "platform/page.hpp"
#include "platform/terminal.hpp"
#include "ui/shell/viewer.hpp"

#include <exception>

/// This runs on a thread of its own, and the viewer goes on there after it returns.
int main() {
    try {
        tessera::ui::run_viewer({.link = tessera::platform::ask_page("takeLink").get()});
    } catch (const std::exception& error) {
        tessera::platform::show_last_error(error.what());
    }
}
