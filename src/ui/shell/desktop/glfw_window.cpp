#include "ui/shell/window.hpp"

#include "gl/device.hpp"
#include "gl/hidden_window.hpp"
#include "platform/environment.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

namespace tessera::ui {
namespace {

constexpr int first_width = 1280;
constexpr int first_height = 720;
constexpr int least_width = 480;
constexpr int least_height = 360;

std::string glfw_complaint() {
    const char* text = nullptr;
    glfwGetError(&text);
    return text != nullptr ? text : "no reason given";
}

/// The part of a monitor that windows may use.
WindowPlace work_area_of(GLFWmonitor* monitor) {
    WindowPlace area;
    glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
    return area;
}

/// The monitor that has the middle of `window`, if one has.
GLFWmonitor* monitor_under(const WindowPlace& window) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span{monitors, static_cast<std::size_t>(count)}) {
        const WindowPlace area = work_area_of(monitor);
        const int x = window.x + window.width / 2 - area.x;
        const int y = window.y + window.height / 2 - area.y;
        if (x >= 0 && x < area.width && y >= 0 && y < area.height) {
            return monitor;
        }
    }
    return nullptr;
}

bool on_wayland() {
#ifdef GLFW_PLATFORM_WAYLAND
    return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else // GLFW 3.3 is built for one system.
    return std::string_view{glfwGetVersionString()}.find("Wayland") != std::string_view::npos;
#endif
}

Window& owner(GLFWwindow* native) {
    return *static_cast<Window*>(glfwGetWindowUserPointer(native));
}

} // namespace

struct Window::Native {
    struct GlfwLibrary {
        GlfwLibrary() {
            if (glfwInit() == GLFW_FALSE) {
                throw Failure{
                    "there is no display to open a window on ({}); start Tessera from a desktop, "
                    "or use a command that needs none, such as \"tessera run\"",
                    glfw_complaint()};
            }
        }
        ~GlfwLibrary() { glfwTerminate(); }
        GlfwLibrary(const GlfwLibrary&) = delete;
        GlfwLibrary& operator=(const GlfwLibrary&) = delete;
    };

    using Owned = std::unique_ptr<GLFWwindow, decltype(&glfwDestroyWindow)>;

    Native();

    GlfwLibrary library;
    Owned window{nullptr, glfwDestroyWindow};
    /// Never shown: it has the second context.
    Owned worker{nullptr, glfwDestroyWindow};
};

Window::Window() : native_{std::make_unique<Native>()} {
    glfwMakeContextCurrent(native());
    gl::initialise_context(glfwGetProcAddress);
    // Wayland never tears, and would make a hidden window's swap wait until it is shown again.
    glfwSwapInterval(on_wayland() ? 0 : 1);
    listen();
}

void Window::show(const std::optional<WindowPlace>& before) {
    // GLFW sizes windows in pixels on some systems and in points on others.
    int present_width = 0;
    glfwGetWindowSize(native(), &present_width, nullptr);
    const float factor = scale() * static_cast<float>(present_width) / size().x;
    const auto scaled = [&](int length) {
        return static_cast<int>(static_cast<float>(length) * factor);
    };
    placement_ = before.value_or(WindowPlace{0, 0, scaled(first_width), scaled(first_height)});
    auto& [x, y, width, height, maximised] = placement_;
    GLFWmonitor* const home = before ? monitor_under(*before) : nullptr;
    WindowPlace room = home != nullptr ? work_area_of(home) : placement_;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor(); home == nullptr && monitor != nullptr) {
        room = work_area_of(monitor);
        constexpr int title_bar = 36;
        room.height -= scaled(title_bar);
    }
    width = std::max(std::min(width, room.width), least_width);
    height = std::max(std::min(height, room.height), least_height);
    glfwSetWindowSizeLimits(native(), least_width, least_height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    // Moving it to a monitor of another scale resizes it, so its size comes second.
    if (home != nullptr) {
        glfwSetWindowPos(native(), std::max(std::min(x, room.x + room.width - width), room.x),
                         std::max(std::min(y, room.y + room.height - height), room.y));
    }
    glfwSetWindowSize(native(), width, height);
    if (maximised) {
        glfwMaximizeWindow(native());
    }
    glfwShowWindow(native());
}

const WindowPlace& Window::placement() {
    if (!full_screen() && !minimised()) {
        placement_.maximised = glfwGetWindowAttrib(native(), GLFW_MAXIMIZED) == GLFW_TRUE;
        if (!placement_.maximised) {
            glfwGetWindowPos(native(), &placement_.x, &placement_.y);
            glfwGetWindowSize(native(), &placement_.width, &placement_.height);
        }
    }
    return placement_;
}

Window::~Window() {
    gl::forget_context();
}

Window::Native::Native() {
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "tessera");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "tessera");
#ifdef GLFW_WAYLAND_APP_ID
    glfwWindowHintString(GLFW_WAYLAND_APP_ID, "tessera");
#endif
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    window.reset(gl::open_hidden_window(first_width, first_height));
    if (window) {
        worker.reset(glfwCreateWindow(1, 1, "", nullptr, window.get()));
    }
    if (!worker) {
        throw Failure{"the window needs OpenGL 3.3 ({}); install a graphics driver (on Debian, "
                      "libgl1-mesa-dri), or use \"tessera run --engine cpu\"",
                      glfw_complaint()};
    }
}

GLFWwindow* Window::native() const {
    return native_->window.get();
}

void Window::listen() {
    glfwSetWindowUserPointer(native(), this);
    glfwSetKeyCallback(native(), [](GLFWwindow* from, int key, int code, int action, int mods) {
        owner(from).record_key({key, code, action, mods});
    });
    glfwSetCharCallback(
        native(), [](GLFWwindow* from, unsigned code) { owner(from).record_character(code); });
    glfwSetMouseButtonCallback(native(), [](GLFWwindow* from, int button, int action, int) {
        owner(from).events_.emplace_back(event::Button{button, action == GLFW_PRESS});
    });
    glfwSetCursorPosCallback(native(), [](GLFWwindow* from, double x, double y) {
        int width = 0;
        glfwGetWindowSize(from, &width, nullptr);
        const float pixels = owner(from).size().x / static_cast<float>(std::max(width, 1));
        owner(from).events_.emplace_back(
            event::Motion{ImVec2{static_cast<float>(x), static_cast<float>(y)} * pixels});
    });
    glfwSetCursorEnterCallback(native(), [](GLFWwindow* from, int entered) {
        const bool dragging = std::ranges::any_of(std::array{0, 1, 2}, [&](int button) {
            return glfwGetMouseButton(from, button) == GLFW_PRESS;
        });
        if (entered == GLFW_FALSE && !dragging) {
            owner(from).events_.emplace_back(event::Motion{{-FLT_MAX, -FLT_MAX}});
        }
    });
    glfwSetScrollCallback(native(), [](GLFWwindow* from, double x, double y) {
        owner(from).events_.emplace_back(event::Scroll{x, y});
    });
    glfwSetDropCallback(native(), [](GLFWwindow* from, int count, const char** paths) {
        for (const char* path : std::span{paths, static_cast<std::size_t>(count)}) {
            owner(from).events_.emplace_back(event::Drop{path});
        }
    });
    glfwSetWindowContentScaleCallback(
        native(), [](GLFWwindow* from, float, float) { owner(from).disturbed_ = true; });
    glfwSetWindowRefreshCallback(native(), [](GLFWwindow* from) { owner(from).disturbed_ = true; });
    glfwSetFramebufferSizeCallback(
        native(), [](GLFWwindow* from, int, int) { owner(from).disturbed_ = true; });
}

// NOLINTNEXTLINE(*-unnecessary-value-param, *-to-static): in a browser the window keeps it
void Window::run(Turn turn) {
    while (const std::optional<double> rest = turn()) {
        *rest > 0 ? glfwWaitEventsTimeout(*rest) : glfwPollEvents();
    }
}

void Window::wake() {
    disturbed_ = true;
    glfwPostEmptyEvent();
}

void Window::present() { // NOLINT(readability-make-member-function-const)
    glfwSwapBuffers(native());
}

void Window::close() { // NOLINT(readability-make-member-function-const)
    glfwSetWindowShouldClose(native(), GLFW_TRUE);
}

bool Window::closing() const {
    return glfwWindowShouldClose(native()) == GLFW_TRUE;
}

bool Window::minimised() const {
    return glfwGetWindowAttrib(native(), GLFW_ICONIFIED) == GLFW_TRUE || size().x < 1 ||
           size().y < 1;
}

ImVec2 Window::size() const {
    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(native(), &width, &height);
    return {static_cast<float>(width), static_cast<float>(height)};
}

float Window::scale() const {
    float factor =
        std::strtof(platform::environment_variable("TESSERA_SCALE").value_or("").c_str(), nullptr);
    if (!(factor > 0)) {
        glfwGetWindowContentScale(native(), &factor, nullptr);
    }
    return std::clamp(factor, 1.0F, 4.0F);
}

void Window::set_title(const std::string& title) {
    if (title != title_) {
        title_ = title;
        glfwSetWindowTitle(native(), title.c_str());
    }
}

bool Window::full_screen() const {
    return glfwGetWindowMonitor(native()) != nullptr;
}

void Window::set_full_screen(bool wanted) {
    WindowPlace present; // Unlike the placement, this follows a maximised window.
    glfwGetWindowPos(native(), &present.x, &present.y);
    glfwGetWindowSize(native(), &present.width, &present.height);
    GLFWmonitor* monitor = monitor_under(present);
    monitor = monitor != nullptr ? monitor : glfwGetPrimaryMonitor();
    if (wanted == full_screen() || monitor == nullptr) {
        return;
    }
    const auto [x, y, width, height, maximised] = placement();
    if (wanted) {
        const GLFWvidmode* mode = glfwGetVideoMode(monitor);
        glfwSetWindowMonitor(native(), monitor, 0, 0, mode->width, mode->height, GLFW_DONT_CARE);
    } else {
        glfwSetWindowMonitor(native(), nullptr, x, y, width, height, GLFW_DONT_CARE);
    }
}

std::string Window::clipboard() const {
    const char* text = glfwGetClipboardString(native());
    return text != nullptr ? text : "";
}

// NOLINTNEXTLINE(readability-make-member-function-const)
void Window::set_clipboard(const std::string& text) {
    glfwSetClipboardString(native(), text.c_str());
}

void Window::attach_worker_context() {
    glfwMakeContextCurrent(native_->worker.get());
    gl::initialise_context(glfwGetProcAddress);
}

void Window::detach_worker_context() {
    gl::forget_context();
    glfwMakeContextCurrent(nullptr);
}

} // namespace tessera::ui
