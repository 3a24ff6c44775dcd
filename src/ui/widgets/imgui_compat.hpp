#pragma once

// Dear ImGui from 1.86 to 1.92: every difference between the versions is in this file.

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <cstdint>

inline ImVec2 operator+(ImVec2 a, ImVec2 b) {
    return {a.x + b.x, a.y + b.y};
}
inline ImVec2 operator-(ImVec2 a, ImVec2 b) {
    return {a.x - b.x, a.y - b.y};
}
inline ImVec2 operator*(ImVec2 a, float factor) {
    return {a.x * factor, a.y * factor};
}

namespace tessera::ui::compat {

#if IMGUI_VERSION_NUM >= 19140
constexpr ImGuiCol own_focus_ring = ImGuiCol_NavCursor;
#else
constexpr ImGuiCol own_focus_ring = ImGuiCol_NavHighlight;
#endif

#if IMGUI_VERSION_NUM >= 19200
constexpr ImGuiCol caret = ImGuiCol_InputTextCursor;
#else
constexpr ImGuiCol caret = ImGuiCol_Text;
#endif

/// From gl::Texture::imgui_id.
inline ImTextureID texture_id(std::uintptr_t name) {
#if IMGUI_VERSION_NUM >= 19140
    return static_cast<ImTextureID>(name);
#else
    return reinterpret_cast<ImTextureID>(name); // NOLINT(performance-no-int-to-ptr)
#endif
}

inline void push_font(ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, font->LegacySize);
#else
    ImGui::PushFont(font);
#endif
}

inline bool has_glyph(ImFont& font, ImWchar character) {
#if IMGUI_VERSION_NUM >= 19200
    return font.IsGlyphInFont(character);
#else
    return font.FindGlyphNoFallback(character) != nullptr;
#endif
}

/// A character of the current font.
inline const ImFontGlyph* glyph_of(ImWchar character) {
#if IMGUI_VERSION_NUM >= 19200
    return ImGui::GetFontBaked()->FindGlyph(character);
#else
    return ImGui::GetFont()->FindGlyph(character);
#endif
}

/// How much ink the fonts' texture has at a place, from 0 to 255.
inline std::uint8_t font_cover(float u, float v) {
    const auto texel = [](float share, int count) {
        return static_cast<int>(share * static_cast<float>(count));
    };
#if IMGUI_VERSION_NUM >= 19200
    ImTextureData& texture = *ImGui::GetIO().Fonts->TexData;
    return static_cast<const std::uint8_t*>(texture.GetPixelsAt(
        texel(u, texture.Width), texel(v, texture.Height)))[texture.BytesPerPixel - 1];
#else
    const ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    return atlas
        .TexPixelsAlpha8[texel(v, atlas.TexHeight) * atlas.TexWidth + texel(u, atlas.TexWidth)];
#endif
}

/// Call this between frames, when the fonts have changed. Later backends notice by themselves.
inline void upload_fonts() {
#if IMGUI_VERSION_NUM < 19200
    // The backend makes its first texture along with its shaders.
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

/// Which to tell the GLFW backend: the key in a place, or the one whose letter the layout has
/// there. Later backends apply the layout themselves.
inline int key_for_backend([[maybe_unused]] int by_position, [[maybe_unused]] int by_layout) {
#if IMGUI_VERSION_NUM >= 18700
    return by_position;
#else
    return by_layout;
#endif
}

/// A scrolling area that has the style's window padding. End it with ImGui::EndChild.
inline void begin_padded_child(const char* id, ImVec2 size) {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding);
#else
    ImGui::BeginChild(id, size, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

/// Starts the GLFW backend's frame with our own record of the pointer, in place of what it polls.
/// Bit n of `buttons` is set while button n is down.
inline void begin_platform_frame([[maybe_unused]] GLFWwindow* window, ImVec2 pointer,
                                 unsigned buttons) {
    ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false;
    ImGui_ImplGlfw_CursorEnterCallback(window, GLFW_TRUE);
    ImGui_ImplGlfw_NewFrame();
    io.AddMousePosEvent(pointer.x, pointer.y);
    for (int button = 0; button < ImGuiMouseButton_COUNT; ++button) {
        io.AddMouseButtonEvent(button, ((buttons >> button) & 1U) != 0);
    }
#else
    ImGui_ImplGlfw_NewFrame();
    io.MousePos = pointer;
    for (int button = 0; button < ImGuiMouseButton_COUNT; ++button) {
        io.MouseDown[button] = ((buttons >> button) & 1U) != 0;
    }
#endif
}

/// Later backends ask GLFW which modifiers are down now, which is too late for a queued key.
inline void set_modifiers([[maybe_unused]] int modifiers) {
#if IMGUI_VERSION_NUM >= 18900
    ImGuiIO& io = ImGui::GetIO();
    io.AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
    io.AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
    io.AddKeyEvent(ImGuiMod_Super, (modifiers & GLFW_MOD_SUPER) != 0);
#endif
}

} // namespace tessera::ui::compat
