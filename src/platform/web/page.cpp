#include "platform/page.hpp"

#include <emscripten.h>

#include <memory>

namespace {

using Answer = std::promise<std::string>;

std::function<void(std::string)> page_listener;

} // namespace

extern "C" {

/// In web/library.js. It hands `answer` back to tessera_answer.
void tessera_ask_page(const char* service, const char* text, Answer* answer);

EMSCRIPTEN_KEEPALIVE void tessera_answer(Answer* answer, const char* text) {
    std::unique_ptr<Answer> {
        answer
    } -> set_value(text);
}

EMSCRIPTEN_KEEPALIVE void tessera_event(const char* text) {
    page_listener(text);
}
}

namespace tessera::platform {

std::future<std::string> ask_page(const char* service, const std::string& text) {
    auto answer = std::make_unique<Answer>();
    std::future<std::string> coming = answer->get_future();
    tessera_ask_page(service, text.c_str(), answer.release());
    return coming;
}

void listen_to_page(std::function<void(std::string)> hear) {
    page_listener = std::move(hear);
    ask_page("listen").wait();
}

} // namespace tessera::platform
