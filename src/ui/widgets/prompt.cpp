#include "ui/widgets/prompt.hpp"

#include "support/error.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"

namespace tessera::ui {

void Prompt::ask(Request request) {
    request_ = std::move(request);
    open_ = focus_field_ = true;
    ++questions_;
    error_.clear();
}

void Prompt::draw() {
    if (request_.title.empty()) {
        return;
    }
    const Dialog dialog{request_.title.c_str(), open_, px(380)};
    if (!dialog) {
        return;
    }
    start_typing(focus_field_, open_);
    // A field that has been typed into before would keep its caret instead of selecting all.
    ImGui::PushID(questions_);
    const TextEdit edit = text_field("Answer", request_.text);
    ImGui::PopID();
    note_typing(edit);
    if (edit.changed) {
        error_.clear();
    }
    error_.empty() ? note(request_.explanation) : error_text(error_);
    if (button("OK", {.shortcut = "Enter", .width = fill, .primary = true}) || edit.entered) {
        answer();
    }
}

void Prompt::answer() {
    try {
        request_.entered(request_.text);
        open_ = false;
    } catch (const Error& error) {
        error_ = error.what();
        focus_field_ = true;
    }
}

} // namespace tessera::ui
