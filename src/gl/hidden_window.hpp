#pragma once

#include "gl/device.hpp"

#include <GLFW/glfw3.h>

namespace tessera::gl {

/// A window that is not shown yet, with the best context to be had; null below OpenGL 3.3.
/// It is inline, so that a build with EGL needs GLFW only for the viewer.
inline GLFWwindow* open_hidden_window(int width, int height) {
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    for (const auto [major, minor, tells_of_resets] : wanted_contexts) {
        glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS,
                       tells_of_resets ? GLFW_LOSE_CONTEXT_ON_RESET : GLFW_NO_ROBUSTNESS);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, major);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, minor);
        if (GLFWwindow* window = glfwCreateWindow(width, height, "Tessera", nullptr, nullptr)) {
            return window;
        }
    }
    return nullptr;
}

} // namespace tessera::gl
