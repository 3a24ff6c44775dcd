// The window in a browser: a canvas that the page has handed to this thread, which is not the
// page's own and so may wait as on a desktop. Events come from web/page.

#include "gl/device.hpp"
#include "platform/page.hpp"
#include "platform/terminal.hpp"
#include "support/error.hpp"
#include "ui/shell/window.hpp"

#include <emscripten/eventloop.h>
#include <emscripten/html5.h>
#include <emscripten/proxying.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <mutex>
#include <utility>

namespace tessera::ui {
namespace {

constexpr const char* canvas = "#canvas";

ImVec2 point_in(const nlohmann::json& pair) {
    return {pair.at(0), pair.at(1)};
}

} // namespace

struct Window::Native {
    /// On the page's thread.
    void receive(std::string message);
    void take_in_messages();
    void take_in(const nlohmann::json& message);
    void take_turn();
    /// A turn that may draw begins with one of the browser's frames, and a hidden page has none.
    void turn_soon();
    void turn_after(double seconds);

    Window& window;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = 0;
    pthread_t thread = pthread_self();
    emscripten::ProxyingQueue wakings;
    std::mutex mutex;
    std::vector<std::string> messages;

    Turn turn;
    int timer = 0;
    int frame = 0;
    ImVec2 size;
    float scale = 1;
    bool visible = true;
    bool full_screen = false;
};

void Window::Native::receive(std::string message) {
    {
        const std::scoped_lock lock{mutex};
        messages.push_back(std::move(message));
    }
    window.wake();
}

void Window::Native::take_in_messages() {
    std::unique_lock lock{mutex};
    const std::vector<std::string> taken = std::exchange(messages, {});
    lock.unlock();
    for (const std::string& message : taken) {
        take_in(nlohmann::json::parse(message));
    }
}

void Window::Native::take_in(const nlohmann::json& message) {
    const std::string kind = message.at("kind");
    std::deque<Event>& events = window.events_;
    if (kind == "view") {
        size = point_in(message.at("size"));
        scale = message.at("scale");
        visible = message.at("visible");
        full_screen = message.at("fullScreen");
        window.touch_screen_ = message.at("touch");
        window.embedded_ = message.at("embedded");
        window.disturbed_ = true;
    } else if (kind == "key") {
        window.record_key({message.at("key"), message.at("printed"), message.at("action"),
                           message.at("modifiers"), message.at("typed")});
    } else if (kind == "character") {
        events.emplace_back(event::Character{message.at("code")});
    } else if (kind == "button") {
        events.emplace_back(event::Button{message.at("button"), message.at("down")});
    } else if (kind == "motion") {
        events.emplace_back(event::Motion{point_in(message.at("at"))});
    } else if (kind == "leave") {
        events.emplace_back(event::Motion{{-FLT_MAX, -FLT_MAX}});
    } else if (kind == "scroll") {
        events.emplace_back(event::Scroll{message.at("x"), message.at("y")});
    } else if (kind == "swipe") {
        events.emplace_back(event::Swipe{message.at("upright")});
    } else if (kind == "pinch") {
        events.emplace_back(
            Pinch{point_in(message.at("at")), point_in(message.at("shift")), message.at("factor")});
    } else if (kind == "drop") {
        events.emplace_back(event::Drop{message.at("path").get<std::string>()});
    } else if (kind == "link") {
        events.emplace_back(event::Link{message.at("address")});
    }
}

void Window::Native::take_turn() {
    emscripten_cancel_animation_frame(std::exchange(frame, 0));
    const auto end = [this](const char* reason) {
        // That saves the work. The window goes with it, so no call may be left that refers to it.
        emscripten_clear_timeout(timer);
        platform::show_last_error(reason);
        const Turn last = std::exchange(turn, nullptr);
    };
    try {
        take_in_messages();
        if (emscripten_is_webgl_context_lost(context)) {
            throw Failure{"the browser has taken its graphics away"};
        }
        glm::ivec2 present{};
        emscripten_get_canvas_element_size(canvas, &present.x, &present.y);
        if (const glm::ivec2 wanted{size.x, size.y}; wanted != present && !window.minimised()) {
            emscripten_set_canvas_element_size(canvas, wanted.x, wanted.y);
        }
        turn_after(turn().value());
    } catch (const std::bad_alloc&) {
        end("there is no memory left");
    } catch (const std::exception& error) {
        end(error.what());
    }
}

void Window::Native::turn_soon() {
    // In case the page is hidden before the frame comes.
    constexpr double longest_wait_ms = 250;
    if (frame != 0) {
        return;
    }
    frame = emscripten_request_animation_frame(
        [](double, void* self) {
            static_cast<Native*>(self)->take_turn();
            return false;
        },
        this);
    emscripten_clear_timeout(timer);
    timer = emscripten_set_timeout([](void* self) { static_cast<Native*>(self)->take_turn(); },
                                   visible ? longest_wait_ms : 0, this);
}

void Window::Native::turn_after(double seconds) {
    constexpr double one_frame = 1.0 / 60;
    if (seconds < one_frame) {
        turn_soon();
        return;
    }
    emscripten_clear_timeout(timer);
    timer = emscripten_set_timeout([](void* self) { static_cast<Native*>(self)->turn_soon(); },
                                   1000 * seconds, this);
}

Window::Window() : native_{new Native{*this}} {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    attributes.alpha = attributes.depth = attributes.antialias = false;
    native_->context = emscripten_webgl_create_context(canvas, &attributes);
    if (native_->context == 0) {
        throw Failure{"this browser gives it no WebGL 2"};
    }
    emscripten_webgl_make_context_current(native_->context);
    gl::initialise_context(gl::webgl_function);
    platform::listen_to_page([this](std::string message) { native_->receive(std::move(message)); });
    native_->take_in_messages();
}

Window::~Window() {
    platform::ask_page("stopListening").wait();
    gl::forget_context();
}

void Window::show(const std::optional<WindowPlace>& /*before*/) {}

const WindowPlace& Window::placement() {
    return placement_;
}

void Window::run(Turn turn) {
    native_->turn = std::move(turn);
    emscripten_runtime_keepalive_push();
    native_->take_turn();
    platform::ask_page("started");
}

void Window::wake() {
    disturbed_ = true;
    native_->wakings.proxyAsync(native_->thread, [this] {
        native_->take_in_messages();
        native_->turn_soon();
    });
}

/// The browser shows the canvas when the turn ends.
void Window::present() {}

/// A page cannot close its tab.
void Window::close() {}

bool Window::closing() const {
    return false;
}

bool Window::minimised() const {
    return !native_->visible || size().x < 1 || size().y < 1;
}

ImVec2 Window::size() const {
    return native_->size;
}

float Window::scale() const {
    return std::clamp(native_->scale, 0.5F, 4.0F);
}

void Window::set_title(const std::string& title) {
    if (std::exchange(title_, title) != title) {
        platform::ask_page("setTitle", title);
    }
}

bool Window::full_screen() const {
    return native_->full_screen;
}

void Window::set_full_screen(bool wanted) {
    platform::ask_page(wanted ? "enterFullScreen" : "leaveFullScreen");
}

std::string Window::clipboard() const {
    return platform::ask_page("readClipboard").get();
}

void Window::set_clipboard(const std::string& text) {
    platform::ask_page("writeClipboard", text);
}

/// Contexts share nothing here, so an engine that needs one opens its own.
void Window::attach_worker_context() {}
void Window::detach_worker_context() {}

} // namespace tessera::ui
