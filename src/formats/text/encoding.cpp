#include "formats/text/encoding.hpp"

#include "platform/text.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tessera::formats {
namespace {

using namespace std::string_view_literals;
using enum platform::TextEncoding;

struct Encoding {
    platform::TextEncoding name;
    std::size_t unit_bytes;
    /// How a file in it starts: with a byte order mark, or with two ASCII characters, shown as x.
    std::string_view mark;
    std::string_view unmarked;
};

// No statistical detector is asked: on texts as short as a pattern's comments, they take valid
// UTF-8 for something else.
constexpr auto encodings = std::to_array<Encoding>({
    {utf32le, 4, "\xFF\xFE\0\0"sv, "x\0\0\0x\0\0\0"sv},
    {utf32be, 4, "\0\0\xFE\xFF"sv, "\0\0\0x\0\0\0x"sv},
    {utf16le, 2, "\xFF\xFE", "x\0x\0"sv},
    {utf16be, 2, "\xFE\xFF", "\0x\0x"sv},
    {utf8, 1, "", ""},
});
/// For the bytes of a text that are not UTF-8.
constexpr Encoding western{windows_1252, 1};

const Encoding& encoding_of(std::string_view bytes) {
    std::string start{bytes.substr(0, 8)};
    std::ranges::replace_if(start, [](unsigned char c) { return c > 0 && c < 0x80; }, 'x');
    return *std::ranges::find_if(encodings, [&](const Encoding& encoding) {
        return start.starts_with(encoding.mark) || start.starts_with(encoding.unmarked);
    });
}

std::string as_utf8(std::string_view bytes, const Encoding& encoding) {
    std::string text;
    while (!bytes.empty()) {
        const std::size_t taken = platform::append_decoded(text, bytes, encoding.name);
        bytes.remove_prefix(taken);
        if (taken == 0) {
            const std::string_view unit = bytes.substr(0, encoding.unit_bytes);
            text += encoding.name == utf8 ? as_utf8(unit, western) : "\uFFFD";
            bytes.remove_prefix(unit.size());
        }
    }
    return text;
}

void require_text(std::string_view text) {
    if (text.starts_with("PK\3\4")) {
        throw InputError{"this zip archive is packed once more; unpack it, and open the inner one"};
    }
    if (text.find('\0') != std::string_view::npos) {
        throw InputError{"this is binary data, not a pattern format; patterns are text files such "
                         "as RLE"};
    }
}

/// Old editors pad a file's end with NUL or Ctrl+Z.
std::string_view without_padding(std::string_view text) {
    return text.substr(0, text.find_last_not_of("\0\x1A"sv) + 1);
}

std::string with_plain_line_endings(std::string_view text) {
    using Change = std::pair<std::string_view, std::string_view>;
    // CR CR LF is what a second pass through Windows' text mode makes of one line ending.
    constexpr auto changes = std::to_array<Change>({{"\r\r\n", "\n"},
                                                    {"\r\n", "\n"},
                                                    {"\r", "\n"},
                                                    {"\u0085", "\n"},
                                                    {"\u2028", "\n"},
                                                    {"\u2029", "\n"},
                                                    {"\uFEFF", ""}});
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const auto change = std::ranges::find_if(
            changes, [&](const Change& some) { return text.starts_with(some.first); });
        const auto next = std::find_if(text.begin() + 1, text.end(),
                                       [](char c) { return c == '\r' || (c & 0x80) != 0; });
        const std::string_view run{text.begin(), next};
        const auto [taken, given] = change != changes.end() ? *change : Change{run, run};
        plain += given;
        text.remove_prefix(taken.size());
    }
    return plain;
}

} // namespace

std::string decode_text(std::string_view bytes) {
    const Encoding& encoding = encoding_of(bytes);
    if (encoding.unit_bytes == 1) {
        require_text(without_padding(bytes));
        // ASCII is UTF-8 already, and converting a large soup would double the time to load it.
        if (std::ranges::all_of(bytes, [](unsigned char c) { return c < 0x80; })) {
            return with_plain_line_endings(without_padding(bytes));
        }
    }
    const std::string text =
        as_utf8(bytes.substr(0, bytes.size() - bytes.size() % encoding.unit_bytes), encoding);
    require_text(without_padding(text));
    return with_plain_line_endings(without_padding(text));
}

} // namespace tessera::formats
