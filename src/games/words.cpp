#include "games/words.hpp"

#include "support/counts.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

#include <charconv>
#include <utility>

namespace tessera::games {
namespace {

constexpr std::size_t max_text_bytes = 65536;

std::optional<std::uint64_t> to_number(std::string_view word) {
    std::uint64_t value = 0;
    const char* const end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(std::to_address(word.begin()), end, value);
    return error == std::errc{} && stop == end ? std::optional{value} : std::nullopt;
}

/// How many bytes of separator the text starts with.
std::size_t separator_length(std::string_view text) {
    // Web pages and editors add no-break spaces and byte order marks.
    for (const std::string_view invisible : {"\xC2\xA0", "\xEF\xBB\xBF"}) {
        if (text.starts_with(invisible)) {
            return invisible.size();
        }
    }
    return text.substr(0, 1).find_first_of(" \t\r\n,;:|/[](){}\"") == 0 ? 1 : 0;
}

} // namespace

Words::Words(std::string_view text) : words_(1) {
    if (text.size() > max_text_bytes) {
        throw InputError{"the text is {} bytes long, far more than any board", text.size()};
    }
    while (!text.empty()) {
        const std::size_t skipped = separator_length(text);
        if (skipped == 0) {
            words_.back() += to_lower(text.front());
        } else {
            words_.emplace_back();
        }
        text.remove_prefix(std::max<std::size_t>(skipped, 1));
    }
    std::erase(words_, "");
}

std::string_view Words::peek() const {
    return next_ < words_.size() ? std::string_view{words_[next_]} : "";
}

bool Words::take(std::string_view word) {
    const bool found = peek() == word;
    next_ += found ? 1 : 0;
    return found;
}

std::optional<std::uint64_t> Words::take_number() {
    const auto number = to_number(peek());
    next_ += number ? 1 : 0;
    return number;
}

std::optional<BoardShape> Words::take_shape(int low, int high) {
    const std::string_view word = peek();
    const std::size_t cross = word.find('x');
    if (cross == std::string_view::npos) {
        return std::nullopt;
    }
    const auto width = to_number(word.substr(0, cross));
    const auto height = to_number(word.substr(cross + 1));
    if (!width || !height) {
        return std::nullopt;
    }
    if (std::cmp_less(std::min(*width, *height), low) ||
        std::cmp_greater(std::max(*width, *height), high)) {
        throw InputError{"a board cannot be {}x{}; each side is from {} to {}", *width, *height,
                         low, high};
    }
    ++next_;
    return BoardShape{static_cast<int>(*width), static_cast<int>(*height)};
}

std::optional<std::uint64_t> Words::take_labelled(std::string_view label) {
    if (!take(label)) {
        return std::nullopt;
    }
    const auto number = take_number();
    if (!number) {
        throw InputError{"\"{}\" must be followed by a whole number below 2^64", label};
    }
    return number;
}

std::optional<std::uint64_t> Words::take_seed() {
    return words_.size() == 1 && peek() != "seed" ? take_number() : take_labelled("seed");
}

std::vector<std::uint64_t> Words::take_numbers() {
    std::vector<std::uint64_t> numbers;
    while (const auto number = take_number()) {
        numbers.push_back(*number);
    }
    return numbers;
}

void Words::expect_end() const {
    if (next_ < words_.size()) {
        throw InputError{"{} is not a tile; write whole numbers, with 0 for an empty cell",
                         quoted_excerpt(peek())};
    }
}

std::vector<std::uint64_t> parse_numbers(std::string_view text) {
    Words words{text};
    std::vector<std::uint64_t> numbers = words.take_numbers();
    words.expect_end();
    return numbers;
}

std::string format_rows(std::span<const std::uint64_t> numbers, int width) {
    const std::size_t digits = std::to_string(std::ranges::max(numbers)).size();
    std::string text;
    int written = 0;
    for (const std::uint64_t number : numbers) {
        text += fmt::format("{:>{}}{}", number, digits, ++written % width == 0 ? '\n' : ' ');
    }
    return text;
}

std::string format_inline(std::span<const std::uint64_t> numbers, int width) {
    std::string text = std::to_string(numbers.front());
    for (int index = 1; index < std::ssize(numbers); ++index) {
        text += fmt::format("{}{}", index % width == 0 ? " / " : " ", numbers[index]);
    }
    return text;
}

std::string to_string(BoardShape shape) {
    return fmt::format("{}x{}", shape.width, shape.height);
}

std::string count_of(std::int64_t count, std::string_view unit) {
    return fmt::format("{} {}{}", with_commas(count), unit, count == 1 ? "" : "s");
}

} // namespace tessera::games
