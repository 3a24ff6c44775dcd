#pragma once

// The web page that the program runs in. Its side of these calls is `servicesFor` in
// web/page/page.js. They exist only in a browser, so call them under `if constexpr (in_browser)`.

#include <functional>
#include <future>
#include <string>

namespace tessera::platform {

#ifdef __EMSCRIPTEN__
constexpr bool in_browser = true;
#else
constexpr bool in_browser = false;
#endif

/// Calls one of the page's services, which may take as long as the user does to answer. Any thread
/// may do so, and need not wait.
std::future<std::string> ask_page(const char* service, const std::string& text = {});

/// Has the page send its events from now on, each as JSON. `hear` is called on the page's thread.
void listen_to_page(std::function<void(std::string)> hear);

} // namespace tessera::platform
