#pragma once

#include <memory>

namespace tessera::gl {

/// A point among the commands of one context, which a context that shares its objects can wait for.
class Fence {
public:
    /// One that has been passed.
    Fence() = default;
    /// After all that this thread's context has been asked so far. It does not wait.
    [[nodiscard]] static Fence here();

    /// Waits until the GPU has passed it, and then frees it.
    void wait();

private:
    struct Release {
        void operator()(void* sync) const;
    };

    std::unique_ptr<void, Release> sync_;
};

} // namespace tessera::gl
