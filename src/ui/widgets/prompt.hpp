#pragma once

#include <functional>
#include <string>

namespace tessera::ui {

/// A dialog that asks for one line of text, and is worked by typing and Enter alone.
class Prompt {
public:
    struct Request {
        std::string title;
        /// What to type.
        std::string explanation;
        /// What the field starts with. Typing replaces it.
        std::string text;
        /// Called with the answer. If it throws an Error, the dialog stays open and shows it.
        std::function<void(const std::string&)> entered;
    };

    void ask(Request request);
    void draw();

private:
    void answer();

    Request request_;
    bool open_ = false;
    bool focus_field_ = false;
    std::string error_;
    int questions_ = 0;
};

} // namespace tessera::ui
