#include "gl/device.hpp"

#include "gl/gl.hpp"
#include "platform/environment.hpp"
#include "platform/page.hpp"
#include "support/error.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/html5_webgl.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <string_view>
#include <utility>

namespace tessera::gl {
namespace {

std::atomic<int> debug_errors;
std::atomic<bool> errors_counted;
thread_local bool context_is_current = false;
/// From GL_ARB_robustness, which not every loader has. It tells of a reset only while that lasts.
thread_local GLenum(GLAD_API_PTR* reset_status)() = nullptr;
thread_local bool context_was_reset = false;

void GLAD_API_PTR report(GLenum /*source*/, GLenum type, GLuint /*id*/, GLenum /*severity*/,
                         GLsizei /*length*/, const GLchar* message, const void* /*user*/) {
    if (type == GL_DEBUG_TYPE_ERROR || type == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) {
        ++debug_errors;
        fmt::print(stderr, "OpenGL error: {}\n", message);
    }
}

std::string gl_text(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "unknown";
}

bool has_extension(std::string_view name) {
    GLint extensions = 0;
    glGetIntegerv(GL_NUM_EXTENSIONS, &extensions);
    for (GLuint index = 0; std::cmp_less(index, extensions); ++index) {
        if (reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, index)) == name) {
            return true;
        }
    }
    return false;
}

int shuffle_lanes() {
    // From GL_KHR_shader_subgroup, which is newer than some loaders.
    constexpr GLenum subgroup_size = 0x9532;
    constexpr GLenum subgroup_features = 0x9534;
    constexpr GLint shuffle_feature = 0x10;
    GLint features = 0;
    GLint lanes = 0;
    if (has_extension("GL_KHR_shader_subgroup")) {
        glGetIntegerv(subgroup_features, &features);
        glGetIntegerv(subgroup_size, &lanes);
    }
    return (features & shuffle_feature) != 0 ? lanes : 0;
}

/// The function pointers are global and another thread may be calling them, so they are set once.
void load_functions(GlLoader loader) {
    static std::once_flag loaded;
    std::call_once(loaded, [&] {
        // WebGL 2 passes for OpenGL 3.0, and has all that is used here but fences.
        if (gladLoadGL(loader) == 0 || (GLAD_GL_VERSION_3_3 == 0 && !platform::in_browser)) {
            throw Failure{"OpenGL 3.3 is not available; update the graphics driver"};
        }
    });
}

} // namespace

#ifdef __EMSCRIPTEN__
GlFunction webgl_function(const char* name) {
    return reinterpret_cast<GlFunction>(emscripten_webgl_get_proc_address(name));
}
#endif

void initialise_context(GlLoader loader) {
    load_functions(loader);
    context_is_current = true;
    context_was_reset = false;
    reset_status =
        has_extension("GL_ARB_robustness")
            ? reinterpret_cast<decltype(reset_status)>(loader("glGetGraphicsResetStatusARB"))
            : nullptr;
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    if (platform::environment_variable("TESSERA_GL_DEBUG") && GLAD_GL_KHR_debug != 0) {
        glEnable(GL_DEBUG_OUTPUT);
        glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
        glDebugMessageCallback(report, nullptr);
        errors_counted = true;
    }
}

bool has_context() {
    return context_is_current;
}

void forget_context() {
    context_is_current = false;
}

Capabilities capabilities() {
    // From WEBGL_debug_renderer_info. The usual names give the browser's own.
    constexpr GLenum unmasked_vendor = 0x9245;
    constexpr GLenum unmasked_renderer = 0x9246;
#ifdef __EMSCRIPTEN__
    emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                      "WEBGL_debug_renderer_info");
#endif
    Capabilities found{.vendor = gl_text(platform::in_browser ? unmasked_vendor : GL_VENDOR),
                       .renderer = gl_text(platform::in_browser ? unmasked_renderer : GL_RENDERER),
                       .version = gl_text(GL_VERSION),
                       .compute = GLAD_GL_VERSION_4_3 != 0};
    constexpr std::array software_names{"llvmpipe", "softpipe", "SwiftShader", "Software",
                                        "Basic Render"};
    found.software = std::ranges::any_of(software_names, [&](std::string_view name) {
        return found.renderer.find(name) != std::string::npos;
    });
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &found.max_texture_size);
    found.shuffle_lanes = shuffle_lanes();
    return found;
}

std::optional<int> debug_error_count() {
    return errors_counted ? std::optional{debug_errors.load()} : std::nullopt;
}

void flush() {
    glFlush();
}

void finish() {
    if constexpr (platform::in_browser) {
        // WebGL's glFinish does not wait, and its fences and its news of a lost context reach only
        // a thread that returns to the browser. Reading a pixel does for all: a canvas is opaque.
        std::array<GLubyte, 4> pixel{};
        glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
        glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
        context_was_reset = context_was_reset || pixel.back() == 0;
    } else {
        glFinish();
    }
}

void require_no_reset() {
    if constexpr (platform::in_browser) {
        finish();
    }
    context_was_reset =
        context_was_reset || (reset_status != nullptr && reset_status() != GL_NO_ERROR);
    if (context_was_reset) {
        throw Failure{"the system has reset the graphics device, which lost what it held; {}",
                      platform::in_browser
                          ? "reload the page"
                          : "start Tessera again, with --engine cpu if this recurs"};
    }
}

bool ran_out_of_memory() {
    return glGetError() == GL_OUT_OF_MEMORY;
}

} // namespace tessera::gl
