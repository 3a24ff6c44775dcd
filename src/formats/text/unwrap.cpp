#include "formats/text/unwrap.hpp"

#include "formats/text/lines.hpp"

#include <algorithm>
#include <array>

namespace tessera::formats {
namespace {

using TextPair = std::pair<std::string_view, std::string_view>;

constexpr auto typographic_forms = std::to_array<TextPair>({
    {"\u00A0", " "}, // no-break space
    {"\u2002", " "}, // en space
    {"\u2003", " "}, // em space
    {"\u2009", " "}, // thin space
    {"\u202F", " "}, // narrow no-break space
    {"\u3000", " "}, // ideographic space
    {"\u00AD", ""},  // soft hyphen
    {"\u200B", ""},  // zero-width space
    {"\u200E", ""},  // left-to-right mark
    {"\u2060", ""},  // word joiner
    {"\u2013", "-"},
    {"\u2212", "-"},
    {"\u2026", "..."},
    {"&nbsp;", " "},
    {"<br>", ""},
    {"<br/>", ""},
    {"<br />", ""},
});

bool may_be_decoration(char c) {
    return c == '>' || c == '&' || c == '<' || (c & 0x80) != 0;
}

std::string_view without_quote_marks(std::string_view line) {
    Scanner scanner{line};
    for (scanner.skip_spaces(); scanner.take(">"); scanner.skip_spaces()) {
        scanner.take(" ");
        line = scanner.rest();
    }
    return line;
}

/// Whether a line is a comment, which is kept as it was typed, and not a directive such as `#P`.
bool is_prose(std::string_view line) {
    constexpr auto directives = std::to_array<std::string_view>(
        {"#cxrle", "#p", "#r", "#g", "#l", "#game", "#rule", "#board", "#wrap", "#golly", "!rule",
         "!position", "!generation"});
    if (!is_remark(line)) {
        return false;
    }
    const std::size_t letters = Scanner{line.substr(1)}.take_while(is_letter).size();
    return std::ranges::find(directives, to_lower(line.substr(0, letters + 1))) == directives.end();
}

void append_plain(std::string& text, std::string_view line, bool indentation) {
    while (!line.empty() && !(indentation && is_prose(line))) {
        TextPair change{line.substr(0, 1), line.substr(0, 1)};
        if (may_be_decoration(line.front())) {
            const auto form = std::ranges::find_if(typographic_forms, [&](const TextPair& pair) {
                return line.starts_with(pair.first);
            });
            change = form != typographic_forms.end() ? *form : change;
        }
        text += change.second;
        line.remove_prefix(change.first.size());
        indentation = indentation && trimmed(change.second).empty();
    }
    text += line;
}

} // namespace

void remove_decoration(std::string& text) {
    if (std::ranges::none_of(text, may_be_decoration)) {
        return;
    }
    std::string plain;
    plain.reserve(text.size() + 1);
    for (std::string_view rest = text; !rest.empty();) {
        append_plain(plain, without_quote_marks(take_line(rest)), true);
        plain += '\n';
    }
    text = std::move(plain);
}

std::string without_typography(std::string_view words) {
    std::string plain;
    append_plain(plain, words, false);
    return plain;
}

std::optional<std::string_view> inside_code_block(std::string_view text) {
    constexpr auto fences = std::to_array<TextPair>({
        {"```", "```"},
        {"~~~", "~~~"},
        {"[code]", "[/code]"},
        {"[CODE]", "[/CODE]"},
        {"<code>", "</code>"},
        {"<pre>", "</pre>"},
        {"`", "`"},
        {"\"", "\""},
    });
    const std::string_view line = text.substr(0, text.find('\n'));
    for (const auto& [opening, closing] : fences) {
        const std::size_t start = line.find(opening);
        if (start == std::string_view::npos) {
            continue;
        }
        std::string_view inside = text.substr(start + opening.size());
        const std::size_t end = inside.find(closing);
        // Prose is full of single marks, so they count only around everything that is left.
        if (opening.size() == 1 &&
            (!trimmed(line).starts_with(opening) || end == std::string_view::npos ||
             !std::ranges::all_of(inside.substr(end + 1), is_space))) {
            continue;
        }
        inside = inside.substr(0, end);
        // Markdown names a language on the opening line.
        Scanner first_line{inside};
        if (opening == closing && opening.size() > 1) {
            first_line.take_while(is_letter);
        }
        return first_line.take("\n") ? first_line.rest() : inside;
    }
    return std::nullopt;
}

} // namespace tessera::formats
