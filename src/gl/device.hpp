#pragma once

#include <array>
#include <optional>
#include <string>

namespace tessera::gl {

/// What the current OpenGL context can do.
struct Capabilities {
    std::string vendor;
    std::string renderer;
    std::string version;
    /// OpenGL 4.3 or later.
    bool compute = false;
    /// The "GPU" is a program on the processor, such as llvmpipe.
    bool software = false;
    int max_texture_size = 0;
    /// The size of a subgroup, if compute shaders can shuffle within one, and otherwise 0.
    int shuffle_lanes = 0;
};

struct ContextKind {
    int major;
    int minor;
    bool tells_of_resets;
};
/// Some drivers give exactly the version that is asked for, so the one with compute comes first.
constexpr auto wanted_contexts =
    std::to_array<ContextKind>({{4, 3, true}, {4, 3, false}, {3, 3, true}, {3, 3, false}});

using GlFunction = void (*)();
using GlLoader = GlFunction (*)(const char*);

/// The loader in a browser.
[[nodiscard]] GlFunction webgl_function(const char* name);

/// Call once on each new context, when it is current. Throws Failure below OpenGL 3.3.
/// With TESSERA_GL_DEBUG set, the driver's error reports go to standard error and are counted.
void initialise_context(GlLoader loader);

/// Whether this thread has called initialise_context and not yet forget_context.
[[nodiscard]] bool has_context();
void forget_context();

[[nodiscard]] Capabilities capabilities();

/// How many errors the driver has reported under TESSERA_GL_DEBUG, over all contexts. Empty if
/// it has not been asked to report any.
[[nodiscard]] std::optional<int> debug_error_count();

/// Hands the commands so far to the GPU as one job, without waiting.
void flush();

/// Waits until the GPU has done all that this context asked. Other contexts then see the results.
void finish();

/// Throws Failure if the device has been reset since this thread's context was made. From then on
/// its commands do nothing, and what it reads back is meaningless.
void require_no_reset();

/// Whether the driver has run out of memory since this was last asked. Drivers put off allocating
/// until a texture is used, and what was asked of them since is then not done.
[[nodiscard]] bool ran_out_of_memory();

} // namespace tessera::gl
