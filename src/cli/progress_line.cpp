#include "cli/progress_line.hpp"

#include "platform/terminal.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace tessera::cli {

ProgressLine::~ProgressLine() {
    std::fputs(shown_.empty() ? "" : "\r\033[K", stderr);
}

void ProgressLine::show(std::string_view text) {
    static const bool on_terminal = platform::standard_error_is_terminal();
    if (on_terminal && text != shown_ && clock_.seconds() > 1) {
        shown_ = text;
        std::fprintf(stderr, "\r%s\033[K", shown_.c_str());
    }
}

ProgressListener ProgressLine::listener(std::string activity) {
    return [this, activity = std::move(activity)](double fraction) {
        show(fmt::format("{} {}%", activity, static_cast<int>(fraction * 100)));
        return true;
    };
}

} // namespace tessera::cli
