#pragma once

#include "gl/handle.hpp"

#include <glm/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace tessera::gl {

enum class TextureFormat { r8, rgba8, r32ui, rgba32ui };
enum class Filter { nearest, linear };

/// A rectangle of texels or pixels. Row 0 is the first row in memory.
struct Area {
    glm::ivec2 origin{};
    glm::ivec2 size{};
};

struct TextureDescriptor {
    glm::ivec2 size{1, 1};
    /// Above 0 this is an array texture.
    int layers = 0;
    TextureFormat format = TextureFormat::rgba8;
    Filter filter = Filter::nearest;
    /// Names the texture in error messages.
    std::string_view label;
};

/// A texture with undefined first contents. Contexts that share objects share it.
class Texture {
public:
    Texture() = default;
    /// Throws InputError, with the amount needed, if the driver has no room for it.
    explicit Texture(const TextureDescriptor& descriptor);

    /// Tightly packed texels, layer after layer.
    void upload(const Area& area, std::span<const std::byte> texels);

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] Area area() const { return {{}, size_}; }
    [[nodiscard]] int layers() const { return layers_; }
    [[nodiscard]] TextureFormat format() const { return format_; }
    /// What Dear ImGui takes as a texture's id.
    [[nodiscard]] std::uintptr_t imgui_id() const { return handle_.name(); }

private:
    friend class Canvas;
    friend class Program;

    void bind() const;

    Handle handle_;
    glm::ivec2 size_{};
    int layers_ = 0;
    TextureFormat format_ = TextureFormat::rgba8;
};

} // namespace tessera::gl
