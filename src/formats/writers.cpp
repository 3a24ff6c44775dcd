#include "formats/writers.hpp"

#include "automaton/table/rule_table.hpp"
#include "formats/limits.hpp"
#include "formats/text/lines.hpp"
#include "support/error.hpp"

namespace tessera::formats {
namespace {

/// Each line of `content` gets a mark, so that none can be taken for cells.
void append_marked(std::string& text, std::string_view mark, std::string_view later_mark,
                   std::string_view content) {
    do {
        const std::string_view line = content.substr(0, content.find_first_of("\r\n"));
        text += fmt::format("{}{}{}\n", mark, line.empty() ? "" : " ", line);
        content.remove_prefix(std::min(line.size() + 1, content.size()));
        mark = later_mark;
    } while (!content.empty());
}

} // namespace

std::string write_description(const Description& description, const DescriptionMarks& marks) {
    std::string text;
    if (!description.name.empty()) {
        append_marked(text, marks.name, marks.comment, description.name);
    }
    if (!description.author.empty()) {
        append_marked(text, marks.author, marks.comment, description.author);
    }
    for (const std::string& comment : description.comments) {
        append_marked(text, marks.comment, marks.comment, comment);
    }
    return text;
}

std::string write_table(const Rule& rule, std::string_view mark) {
    std::string text;
    for (std::string_view rest = rule.table ? rule.table->text() : std::string_view{};
         !rest.empty();) {
        text += fmt::format("{}{}\n", mark, take_line(rest));
    }
    return text;
}

std::vector<std::string> notices_on_dropping_marks(const Cells& cells, Marking marking) {
    if (marking == Marking::investigator) {
        return {
            "Investigator's special cells were made plain, so the pattern may evolve differently"};
    }
    std::vector<std::string> notices{
        "the History or Super marks were dropped: odd states are alive, even ones dead"};
    if (has_active_marks(cells, marking)) {
        notices.emplace_back("cells in state 6, which kill their neighbours, were dropped, so the "
                             "pattern may evolve differently than in Golly");
    }
    return notices;
}

void require_readable_size(std::uint64_t bytes) {
    if (bytes > limits::file_bytes) {
        throw InputError{"in this format the pattern is past the size limit of {} MiB; choose "
                         "another format, or save a part of it",
                         limits::file_bytes >> 20U};
    }
}

} // namespace tessera::formats
