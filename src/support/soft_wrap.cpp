#include "support/soft_wrap.hpp"

#include <algorithm>

namespace tessera {
namespace {

bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// How many bytes of `rest` go on its first line. That is at least one character.
std::size_t first_line_length(std::string_view rest,
                              const std::function<bool(std::string_view)>& fits) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    std::size_t length = 0;
    for (std::size_t end = 1; end <= line.size(); ++end) {
        if (end < line.size() && continues_character(line[end])) {
            continue;
        }
        if (length > 0 && line[end - 1] != ' ' && !fits(line.substr(0, end))) {
            const std::size_t space = line.rfind(' ', length - 1);
            return space != std::string_view::npos ? space + 1 : length;
        }
        length = end;
    }
    return std::min(line.size() + 1, rest.size());
}

} // namespace

WrappedText unwrapped(const WrappedText& shown) {
    WrappedText plain;
    for (std::size_t at = 0; at < shown.text.size(); ++at) {
        const bool before_cursor = at < shown.cursor;
        if (shown.text[at] != '\r') {
            plain.text += shown.text[at];
        } else if (shown.text[at + 1] == '\n') {
            ++at;
        } else {
            for (bool more = true; more && !plain.text.empty(); plain.text.pop_back()) {
                more = continues_character(plain.text.back());
            }
        }
        plain.cursor =
            before_cursor ? plain.text.size() : std::min(plain.cursor, plain.text.size());
    }
    return plain;
}

WrappedText rewrapped(const WrappedText& shown, const std::function<bool(std::string_view)>& fits) {
    const WrappedText plain = unwrapped(shown);
    WrappedText wrapped{{}, plain.cursor};
    for (std::size_t at = 0; at < plain.text.size();) {
        const std::size_t length = first_line_length(std::string_view{plain.text}.substr(at), fits);
        wrapped.text.append(plain.text, at, length);
        at += length;
        if (at < plain.text.size() && wrapped.text.back() != '\n') {
            wrapped.text += "\r\n";
            wrapped.cursor += plain.cursor >= at ? 2 : 0;
        }
    }
    return wrapped;
}

void TypingHistory::note(WrappedText plain) {
    constexpr std::size_t most_versions = 200;
    if (past_.empty() || past_.back().text != plain.text) {
        undone_.clear();
        past_.emplace_back();
    }
    past_.back() = std::move(plain);
    if (past_.size() > most_versions) {
        past_.pop_front();
    }
}

const WrappedText& TypingHistory::step(int way) {
    if (way < 0 && past_.size() > 1) {
        undone_.push_back(std::move(past_.back()));
        past_.pop_back();
    } else if (way > 0 && !undone_.empty()) {
        past_.push_back(std::move(undone_.back()));
        undone_.pop_back();
    }
    return past_.back();
}

} // namespace tessera
