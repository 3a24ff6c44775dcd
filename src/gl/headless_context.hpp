#pragma once

#include <memory>

namespace tessera::gl {

/// An OpenGL context that needs no display. It is current on the thread that made it.
class HeadlessContext {
public:
    /// Throws Failure, with the cause, if there is no usable OpenGL.
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
    class Native;
    std::unique_ptr<Native> native_;
};

/// Makes sure that this thread has a context for as long as the result is kept. The result is
/// empty if the thread has one of its own, such as a window's.
[[nodiscard]] std::shared_ptr<HeadlessContext> context_for_thread();

} // namespace tessera::gl
