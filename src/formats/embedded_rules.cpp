#include "formats/embedded_rules.hpp"

#include "formats/text/lines.hpp"
#include "formats/writers.hpp"

#include <algorithm>

namespace tessera::formats {
namespace {

/// Where the first line that starts with `@RULE`, after `mark` and any spaces, begins.
std::size_t find_rule_line(std::string_view text, std::string_view mark) {
    for (std::size_t at = text.find("@RULE"); at != std::string_view::npos;
         at = text.find("@RULE", text.find('\n', at))) {
        const std::size_t start = text.substr(0, at).rfind('\n') + 1;
        if (trimmed(text.substr(start, at - start)) == trimmed(mark)) {
            return start;
        }
    }
    return std::string_view::npos;
}

/// The lines that have the mark are left blank.
std::string take_marked_lines(std::string& text, std::size_t start, std::string_view mark) {
    std::string unmarked;
    std::string_view rest = std::string_view{text}.substr(start);
    std::size_t count = 0;
    for (; rest.starts_with(trimmed(mark)); ++count) {
        const std::string_view line = take_line(rest);
        (unmarked += line.substr(std::min(mark.size(), line.size()))) += '\n';
    }
    text.replace(start, text.size() - rest.size() - start, count, '\n');
    return unmarked;
}

} // namespace

std::vector<RuleFileText> take_embedded_rules(std::string& text, std::string_view source) {
    for (const std::string_view mark : {table_mark, plaintext_table_mark, std::string_view{}}) {
        const std::size_t start = find_rule_line(text, mark);
        if (start == std::string::npos) {
            continue;
        }
        const auto lines_before = std::ranges::count(std::string_view{text}.substr(0, start), '\n');
        std::string taken =
            mark.empty() ? text.substr(start) : take_marked_lines(text, start, mark);
        if (mark.empty()) {
            text.resize(start);
        }
        std::vector<RuleFileText> files = rule_files_in(taken, source);
        for (RuleFileText& file : files) {
            file.first_line += static_cast<int>(lines_before);
        }
        if (trimmed(text).empty() && !files.empty()) {
            throw InputError{"{} is a rule table, not a pattern; give its file as --rule",
                             quoted_excerpt("@RULE " + std::string{files.front().name()})};
        }
        return files;
    }
    return {};
}

} // namespace tessera::formats
