// What every system's window shares. The rest is in desktop/ and web/.

#include "ui/shell/window.hpp"

#include <algorithm>

namespace tessera::ui {
namespace {

bool ends_frame(const Event& event) {
    return std::holds_alternative<event::Key>(event) ||
           std::holds_alternative<event::Button>(event) ||
           std::holds_alternative<event::Swipe>(event);
}

/// A release waits for the frame after a motion, so that what is dragged gets the last position.
/// So does a swipe, which goes by what is under the finger.
bool may_share_frame(const Event& earlier, const Event& later) {
    const auto* button = std::get_if<event::Button>(&later);
    const bool waits =
        (button != nullptr && !button->down) || std::holds_alternative<event::Swipe>(later);
    return !ends_frame(earlier) && !(waits && std::holds_alternative<event::Motion>(earlier));
}

} // namespace

void Window::record_key(const event::Key& key) {
    // A held key must stop when it is let go, not work through a backlog.
    if (key.action != GLFW_REPEAT || std::ranges::none_of(events_, ends_frame)) {
        events_.emplace_back(key);
    }
}

void Window::record_character(unsigned code) {
    // GLFW reports a character straight after the key that typed it.
    auto* const key = events_.empty() ? nullptr : std::get_if<event::Key>(&events_.back());
    if (key != nullptr && key->action != GLFW_RELEASE && key->typed == 0) {
        key->typed = code;
    } else {
        events_.emplace_back(event::Character{code});
    }
}

bool Window::take_disturbance() {
    return disturbed_.exchange(false) || !events_.empty();
}

std::vector<Event> Window::take_events() {
    std::vector<Event> share;
    while (!events_.empty() && (share.empty() || may_share_frame(share.back(), events_.front()))) {
        share.push_back(std::move(events_.front()));
        events_.pop_front();
    }
    return share;
}

bool Window::key_release_is_next() const {
    const auto* const key = events_.empty() ? nullptr : std::get_if<event::Key>(&events_.front());
    return key != nullptr && key->action == GLFW_RELEASE;
}

} // namespace tessera::ui
