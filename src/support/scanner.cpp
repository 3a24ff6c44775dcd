#include "support/scanner.hpp"

#include <algorithm>

namespace tessera {

std::string to_lower(std::string_view text) {
    std::string lower{text};
    std::ranges::transform(lower, lower.begin(), [](char c) { return to_lower(c); });
    return lower;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && is_space(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && is_space(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string quoted_excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::size_t length = std::min(text.size(), longest);
    const auto continues_character = [](char c) { return (c & 0xC0) == 0x80; };
    while (length > 0 && length < text.size() && continues_character(text[length])) {
        --length;
    }
    std::string excerpt{text.substr(0, length)};
    std::ranges::replace_if(excerpt, [](unsigned char c) { return c < ' ' || c == 0x7F; }, '?');
    return '"' + excerpt + (length < text.size() ? "...\"" : "\"");
}

bool Scanner::take(std::string_view token) {
    const bool found = std::ranges::equal(rest_.substr(0, token.size()), token, [](char a, char b) {
        return to_lower(a) == to_lower(b);
    });
    rest_.remove_prefix(found ? token.size() : 0);
    return found;
}

char Scanner::take_char() {
    const char next = peek();
    rest_.remove_prefix(done() ? 0 : 1);
    return next;
}

std::optional<std::int64_t> Scanner::take_unsigned() {
    const std::string_view digits = take_while(is_digit);
    std::int64_t value = 0;
    for (const char digit : digits) {
        value = value < huge / 10 ? value * 10 + (digit - '0') : huge;
    }
    return digits.empty() ? std::nullopt : std::optional{value};
}

std::optional<std::int64_t> Scanner::take_signed() {
    Scanner ahead = *this;
    const bool negative = ahead.take("-");
    if (!negative) {
        ahead.take("+");
    }
    const std::optional<std::int64_t> size = ahead.take_unsigned();
    if (!size) {
        return std::nullopt;
    }
    *this = ahead;
    return negative ? -*size : *size;
}

} // namespace tessera
