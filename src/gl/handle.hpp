#pragma once

#include <utility>

namespace tessera::gl {

/// Owns the name of one OpenGL object. It must go before its context does.
class Handle {
public:
    using Release = void (*)(unsigned);

    Handle() = default;
    Handle(unsigned name, Release release) : name_{name}, release_{release} {}
    Handle(Handle&& other) noexcept { swap(other); }
    Handle& operator=(Handle&& other) noexcept {
        swap(other);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) {
            release_(name_);
        }
    }

    [[nodiscard]] unsigned name() const { return name_; }

private:
    void swap(Handle& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(release_, other.release_);
    }

    unsigned name_ = 0;
    Release release_ = nullptr;
};

} // namespace tessera::gl
