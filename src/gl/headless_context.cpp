#include "gl/headless_context.hpp"

#include "gl/device.hpp"
#include "gl/gl.hpp"
#include "support/error.hpp"

#ifdef TESSERA_HAS_EGL
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#elif defined(__EMSCRIPTEN__)
#include <emscripten/html5_webgl.h>
#else
#include "gl/hidden_window.hpp"
#endif

#include <array>
#include <vector>

namespace tessera::gl {

#ifdef TESSERA_HAS_EGL

class HeadlessContext::Native {
public:
    static constexpr GlLoader loader = eglGetProcAddress;

    Native() {
        // Devices come first because NVIDIA offers nothing else, and they list real GPUs first.
        for (EGLDeviceEXT device : devices()) {
            if (open(EGL_PLATFORM_DEVICE_EXT, device)) {
                return;
            }
        }
        if (!open(EGL_PLATFORM_SURFACELESS_MESA, nullptr)) {
            throw Failure{"no OpenGL 3.3 driver answers through EGL; install one (on Debian, "
                          "libegl-mesa0 and libgl1-mesa-dri) or use --engine cpu"};
        }
    }
    ~Native() {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }
    Native(const Native&) = delete;
    Native& operator=(const Native&) = delete;

private:
    static std::vector<EGLDeviceEXT> devices() {
        const auto query =
            reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
        constexpr EGLint most_devices = 16;
        std::vector<EGLDeviceEXT> found(most_devices);
        EGLint count = 0;
        if (query == nullptr || query(most_devices, found.data(), &count) == EGL_FALSE) {
            return {};
        }
        found.resize(static_cast<std::size_t>(count));
        return found;
    }

    bool open(EGLenum platform, void* device) {
        display_ = eglGetPlatformDisplay(platform, device, nullptr);
        if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE ||
            eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) {
            return false;
        }
        for (const auto [major, minor, tells_of_resets] : wanted_contexts) {
            const std::array<EGLint, 9> attributes{
                EGL_CONTEXT_MAJOR_VERSION,
                major,
                EGL_CONTEXT_MINOR_VERSION,
                minor,
                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                tells_of_resets ? EGL_CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY : EGL_NONE,
                EGL_LOSE_CONTEXT_ON_RESET,
                EGL_NONE};
            context_ =
                eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes.data());
            if (context_ != EGL_NO_CONTEXT) {
                return eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) != 0;
            }
        }
        return false;
    }

    EGLDisplay display_ = EGL_NO_DISPLAY;
    EGLContext context_ = EGL_NO_CONTEXT;
};

#elif defined(__EMSCRIPTEN__)

// In web/library.js.
extern "C" EMSCRIPTEN_WEBGL_CONTEXT_HANDLE tessera_open_offscreen_context();
extern "C" void tessera_close_offscreen_context(EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context);

class HeadlessContext::Native {
public:
    static constexpr GlLoader loader = webgl_function;

    Native() : context_{tessera_open_offscreen_context()} {
        if (context_ == 0) {
            throw Failure{"this browser has no WebGL 2 to spare; choose the cpu engine"};
        }
        emscripten_webgl_make_context_current(context_);
    }
    ~Native() { tessera_close_offscreen_context(context_); }
    Native(const Native&) = delete;
    Native& operator=(const Native&) = delete;

private:
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context_;
};

#else

class HeadlessContext::Native {
public:
    static constexpr GlLoader loader = glfwGetProcAddress;

    Native() : window_{glfwInit() == GLFW_TRUE ? open_hidden_window(1, 1) : nullptr} {
        if (window_ == nullptr) {
            throw Failure{"OpenGL 3.3 is not available; use --engine cpu"};
        }
        glfwMakeContextCurrent(window_);
    }
    ~Native() { glfwDestroyWindow(window_); }
    Native(const Native&) = delete;
    Native& operator=(const Native&) = delete;

private:
    GLFWwindow* window_;
};

#endif

HeadlessContext::HeadlessContext() : native_{std::make_unique<Native>()} {
    initialise_context(Native::loader);
}

HeadlessContext::~HeadlessContext() {
    forget_context();
}

std::shared_ptr<HeadlessContext> context_for_thread() {
    thread_local std::weak_ptr<HeadlessContext> opened;
    std::shared_ptr<HeadlessContext> context = opened.lock();
    if (!has_context()) {
        opened = context = std::make_shared<HeadlessContext>();
    }
    return context;
}

} // namespace tessera::gl
