#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tessera {

// Unlike <cctype>, these ignore the locale and accept any char.
[[nodiscard]] constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
[[nodiscard]] constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
[[nodiscard]] constexpr char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
[[nodiscard]] constexpr bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

[[nodiscard]] std::string to_lower(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// The start of `text` in quotes, short and printable, for an error message.
[[nodiscard]] std::string quoted_excerpt(std::string_view text);

/// Takes tokens from the front of a text. A token that is not there leaves the text as it was.
class Scanner {
public:
    /// Longer numbers read as this: past every limit, yet safe to add a coordinate to.
    static constexpr std::int64_t huge = 5'000'000'000'000'000'000;

    explicit Scanner(std::string_view text) : rest_{text} {}

    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] bool done() const { return rest_.empty(); }
    /// The next character, or 0 at the end.
    [[nodiscard]] char peek() const { return done() ? '\0' : rest_.front(); }

    /// Takes `token`, in any letter case.
    bool take(std::string_view token);
    /// Takes one character, or gives 0 at the end.
    char take_char();
    template <class Predicate>
    std::string_view take_while(Predicate accepts) {
        std::size_t length = 0;
        while (length < rest_.size() && accepts(rest_[length])) {
            ++length;
        }
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(length);
        return taken;
    }
    void skip_spaces() { take_while(is_space); }

    std::optional<std::int64_t> take_unsigned();
    std::optional<std::int64_t> take_signed();

private:
    std::string_view rest_;
};

} // namespace tessera
