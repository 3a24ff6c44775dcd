#pragma once

#include "games/board.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tessera::games {

/// Reads a board or a game's description as people paste it: in any letter case, and with any
/// mix of spaces, line breaks, commas, brackets and bars between the words.
///
/// Each take consumes the next word only if it is of the kind asked for.
class Words {
public:
    /// Throws InputError if the text is far too long to describe a game.
    explicit Words(std::string_view text);

    [[nodiscard]] bool take(std::string_view word);

    /// The enumerator whose name, in `names`, comes next.
    template <class Enum>
    [[nodiscard]] std::optional<Enum> take_one_of(std::span<const std::string_view> names) {
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (take(names[index])) {
                return static_cast<Enum>(index);
            }
        }
        return std::nullopt;
    }

    /// "WxH". Throws InputError if a side is not from `low` to `high`.
    [[nodiscard]] std::optional<BoardShape> take_shape(int low, int high);
    /// The number after `label`. Throws InputError if the label is there without one.
    [[nodiscard]] std::optional<std::uint64_t> take_labelled(std::string_view label);
    /// "seed N", or a number that is the whole text.
    [[nodiscard]] std::optional<std::uint64_t> take_seed();
    [[nodiscard]] std::vector<std::uint64_t> take_numbers();

    /// Throws InputError, quoting the word, if one is left.
    void expect_end() const;

private:
    [[nodiscard]] std::string_view peek() const;
    [[nodiscard]] std::optional<std::uint64_t> take_number();

    std::vector<std::string> words_;
    std::size_t next_ = 0;
};

/// Text that holds numbers and nothing else. Throws InputError otherwise.
[[nodiscard]] std::vector<std::uint64_t> parse_numbers(std::string_view text);

/// A line for each row, in aligned columns.
[[nodiscard]] std::string format_rows(std::span<const std::uint64_t> numbers, int width);

/// "1 2 / 3 0": on one line, which survives a chat window or a text field.
[[nodiscard]] std::string format_inline(std::span<const std::uint64_t> numbers, int width);

/// "WxH".
[[nodiscard]] std::string to_string(BoardShape shape);

/// "1 step", "2,008 steps".
[[nodiscard]] std::string count_of(std::int64_t count, std::string_view unit);

} // namespace tessera::games
