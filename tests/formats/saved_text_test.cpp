// Text as editors save it, and as mail, forums and chat hand it on.

#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "formats/text/gzip.hpp"
#include "sketch.hpp"
#include "support/scanner.hpp"

#include <algorithm>

using namespace tessera;

namespace {

/// One clean file of each format.
const std::vector<std::string> clean_files{
    "#CXRLE Pos=-4,2 Gen=6\n#C Note\nx = 13, y = 4, rule = B36/S23\nbo$2bo2$3o9bo!\n",
    "bo$2bo$3o!\n",
    "!Name: Glider\n.O\n\n..O\nOOO\n",
    "#Life 1.05\n#D Note\n#R 23/36\n#P -5 -5\n**\n.*\n#P 5 5\n.**\n",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n",
    "[M2] (golly 3.3)\n#R B36/S23\n#G 2\n.*$..*$***$\n4 1 0 0 1\n",
    "#MCell 4.20\n#GAME Life\n#RULE 23/36\n#BOARD 20x10\n#WRAP 1\n#L .A$\n#L 3A\n",
    "xq4_6frc\n",
};

std::string replaced(std::string_view text, char old, std::string_view with) {
    std::string result;
    for (const char& c : text) {
        result += c == old ? with : std::string_view{&c, 1};
    }
    return result;
}

std::string prefixed(const std::string& text, const std::string& prefix) {
    return prefix + replaced(text, '\n', '\n' + prefix);
}

/// ASCII in units of `width` bytes, with its own byte at `place` in each.
std::string widened(std::string_view text, std::size_t width, std::size_t place) {
    std::string wide(text.size() * width, '\0');
    for (std::size_t index = 0; index < text.size(); ++index) {
        wide[index * width + place] = text[index];
    }
    return wide;
}

std::string in_capitals(std::string text) {
    std::ranges::transform(text, text.begin(),
                           [](char c) { return is_letter(c) ? static_cast<char>(c & ~0x20) : c; });
    return text;
}

std::vector<std::pair<std::string, std::string>> forms_of(const std::string& text) {
    const std::string windows = replaced(text, '\n', "\r\n");
    return {
        {"CRLF", windows},
        {"CR", replaced(text, '\n', "\r")},
        {"CR CR LF", replaced(text, '\n', "\r\r\n")},
        {"Unicode line separators", replaced(text, '\n', "\u2028")},
        {"no last line ending", text.substr(0, text.size() - 1)},
        {"blank lines around", "\n\n" + text + "\n\n"},
        {"trailing spaces", replaced(text, '\n', " \t\n")},
        {"Ctrl+Z at the end", windows + '\x1A'},
        {"UTF-8 with a mark", "\xEF\xBB\xBF" + windows},
        {"UTF-16 LE", "\xFF\xFE" + widened(windows, 2, 0)},
        {"UTF-16 BE", "\xFE\xFF" + widened(text, 2, 1)},
        {"UTF-16 without a mark", widened(text, 2, 0)},
        {"UTF-32", widened(text, 4, 3)},
        {"gzip", formats::gzip(windows)},
        {"two gzip members", formats::gzip(text.substr(0, 5)) + formats::gzip(text.substr(5))},
        {"indented", prefixed(text, "    ")},
        {"indented with tabs", prefixed(text, "\t")},
        {"quoted in mail", prefixed(text, "> > ")},
        {"capitals", in_capitals(text)},
        {"no-break spaces", prefixed(replaced(text, '=', "=\u00A0"), "\u00A0")},
        {"typographic minus", replaced(text, '-', "\u2212")},
        {"Markdown", "```text\n" + text + "```\n"},
        {"BBCode", "I found this: [code]" + text + "[/code] Enjoy!"},
        {"HTML", "<pre>" + replaced(text, '\n', "<br>\n") + "</pre>"},
    };
}

Pattern without_description(std::string_view text) {
    Pattern pattern = read_pattern(text, "file").pattern;
    pattern.description = {};
    return pattern;
}

} // namespace

TEST_CASE("a file gives the same world however it was saved") {
    const std::string clean = GENERATE(from_range(clean_files));
    const Pattern expected = without_description(clean);
    REQUIRE_FALSE(expected.cells.empty());
    for (const auto& form : forms_of(clean)) {
        CAPTURE(clean, form.first);
        CHECK(without_description(form.second) == expected);
    }
}

TEST_CASE("RLE cells may be wrapped at any point") {
    const std::string header = "x = 130, y = 13, rule = /2/256\n";
    const std::string body = "A12.2pB$115yO12$X!";
    const Pattern expected = without_description(header + body);
    for (std::size_t point = 1; point < body.size(); ++point) {
        CAPTURE(point);
        CHECK(without_description(header + std::string{body}.insert(point, "\n")) == expected);
    }
}

TEST_CASE("an RLE header may be wrapped, squeezed or joined to its cells") {
    const std::string text = GENERATE(
        "x = 3, y = 3,\nrule = B36/S23\nbo$2bo$3o!", "x = 3, y = 3, rule =\nB36/S23\nbo$2bo$3o!",
        "x=3,y=3,rule=b36/s23\nbo$2bo$3o!", "x = 3, y = 3, rule = B36/S23 bo$2bo$ 3o!",
        "#C A long\ncomment\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
        "`x = 3, y = 3, rule = B36/S23 bo$2bo$3o!`");
    CAPTURE(text);
    CHECK(without_description(text) == Pattern{sketch(glider_sketch), parse_rule("B36/S23").rule});
}

TEST_CASE("comments become UTF-8 from any encoding") {
    const auto name_in = [](const std::string& text) {
        return read_pattern(text, "file").pattern.description.name;
    };
    CHECK(name_in("#N Ren\xE9 \x96 ok\no!") == "René – ok");
    CHECK(name_in("#N René – ok\no!") == "René – ok");
    CHECK(name_in(widened("#N ", 2, 0) + "\x3D\xD8\x42\xDE" + widened("\no!", 2, 0)) == "🙂");
}
