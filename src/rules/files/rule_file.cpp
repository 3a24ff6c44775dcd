#include "rules/files/rule_file.hpp"

#include "rules/files/sections.hpp"

#include <algorithm>

namespace tessera {
namespace {

using rule_files::Line;
using rule_files::LineError;
using rule_files::Respellings;
using rule_files::Section;

constexpr std::string_view rule_heading = "@RULE";

template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        visit(Line{trimmed(line), number}, line);
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
}

bool is_heading(const Line& line, std::string_view heading) {
    Scanner scanner{line.text};
    return scanner.take(heading) && !is_letter(scanner.peek());
}

/// The first section with one of these headings.
std::optional<Section> section_of(std::string_view text,
                                  std::initializer_list<std::string_view> headings) {
    std::optional<Section> section;
    bool inside = false;
    for_each_line(text, [&](const Line& line, std::string_view /*untrimmed*/) {
        if (line.text.starts_with('@')) {
            inside = !section && std::ranges::any_of(headings, [&](std::string_view heading) {
                return is_heading(line, heading);
            });
            if (inside) {
                section = {line};
            }
        } else if (inside && !line.without_comment().empty()) {
            section->lines.push_back(line);
        }
    });
    return section;
}

StateStyle style_in(std::string_view text, int states) {
    const auto section = [&](std::string_view heading) {
        return section_of(text, {heading}).value_or(Section{});
    };
    return {read_names(section("@NAMES"), states), read_colours(section("@COLORS"), states),
            read_icons(section("@ICONS"), states)};
}

/// A rule carries this text into the files that are saved under it, so Golly must be able to read
/// it. Every line keeps its number.
std::string spelt_for_golly(const RuleFileText& file, const Line& definition,
                            const Respellings& respellings) {
    constexpr std::size_t longest_line = 3990;
    const bool tree = is_heading(definition, "@TREE");
    std::string text;
    bool defining = false;
    for_each_line(file.text, [&](const Line& line, std::string_view untrimmed) {
        const bool heading = line.text.starts_with('@');
        defining = heading ? line.number == definition.number : defining;
        std::string spelt{heading || (defining && tree) ? line.text : untrimmed};
        if (heading && trimmed(text).empty()) {
            spelt = fmt::format("{} {}", rule_heading, file.name());
        } else if (heading && defining) {
            spelt = tree ? "@TREE" : "@TABLE";
        } else if (const auto found = respellings.find(line.number); found != respellings.end()) {
            const std::size_t comment = tree ? std::string::npos : line.text.find('#');
            spelt = comment == std::string::npos
                        ? found->second
                        : fmt::format("{} {}", found->second, line.text.substr(comment));
        }
        if (defining && spelt.size() > longest_line) {
            spelt = Line{spelt}.without_comment();
        }
        (text += spelt) += '\n';
    });
    return std::string{trimmed(text)} + '\n';
}

Rule read_sections(const RuleFileText& file) {
    const Line first{.number = 1};
    const std::string_view name = file.name();
    if (name.empty() || name.find_first_of("/\\:$!") != std::string_view::npos ||
        name.starts_with('.') || name.ends_with(',') || name.ends_with(';')) {
        throw LineError{first,
                        "a rule file starts with @RULE and a name of letters, digits, - and _"};
    }
    if (file.text.size() > limits::rule_file_bytes) {
        throw LineError{first, "the rule file is past the size limit of {} MiB",
                        limits::rule_file_bytes >> 20U};
    }
    const std::optional<Section> section = section_of(file.text, {"@TABLE", "@TREE"});
    if (!section) {
        throw LineError{first, "{} has neither a @TABLE nor a @TREE", quoted_excerpt(name)};
    }
    Respellings respellings;
    RuleTable::Definition definition =
        is_heading(section->heading, "@TABLE")
            ? RuleTable::Definition{read_table(*section, respellings)}
            : read_tree(*section, respellings);
    const int states = std::visit([](const auto& some) { return some.states; }, definition);
    auto table = std::make_shared<const RuleTable>(
        std::string{name}, spelt_for_golly(file, section->heading, respellings),
        std::move(definition), style_in(file.text, states));
    if (const State born = table->next({}); born != 0) {
        const TransitionList* list = table->transitions();
        throw LineError{list != nullptr ? Line{.number = list->first_match({})->line}
                                        : section->heading,
                        "a cell in state 0 among others in state 0 turns to {}, so all of empty "
                        "space would; make it stay 0",
                        int{born}};
    }
    return rule_of(std::move(table));
}

} // namespace

std::vector<std::string_view> rule_files::words_of(std::string_view text,
                                                   std::string_view separators) {
    const auto separates = [&](char c) {
        return is_space(c) || separators.find(c) != std::string_view::npos;
    };
    std::vector<std::string_view> words;
    Scanner scanner{text};
    for (scanner.take_while(separates); !scanner.done(); scanner.take_while(separates)) {
        words.push_back(scanner.take_while([&](char c) { return !separates(c); }));
    }
    return words;
}

std::optional<std::int64_t> rule_files::number_in(std::string_view word) {
    return Scanner{word}.take_unsigned();
}

int rule_files::state_count_in(std::string_view word, const Line& line) {
    const std::int64_t states = number_in(word).value_or(0);
    if (states < 2 || states > max_states) {
        throw LineError{line, "the number of states must be from 2 to {}, not {}", max_states,
                        quoted_excerpt(word)};
    }
    return static_cast<int>(states);
}

std::string_view RuleFileText::name() const {
    Scanner scanner{text};
    scanner.skip_spaces();
    if (!scanner.take(rule_heading)) {
        return {};
    }
    scanner.take_while([](char c) { return c == ' ' || c == '\t'; });
    return scanner.take_while([](char c) { return !is_space(c); });
}

bool RuleFileText::defines_rule() const {
    return section_of(text, {"@TABLE", "@TREE"}).has_value();
}

void RuleFileText::borrow_style(const RuleFileText& other) {
    for (const std::string_view heading : {"@NAMES", "@COLORS", "@ICONS"}) {
        const std::optional<Section> theirs = section_of(other.text, {heading});
        if (theirs && !section_of(text, {heading})) {
            text += fmt::format("\n{}\n", heading);
            for (const Line& line : theirs->lines) {
                (text += line.text) += '\n';
            }
        }
    }
}

bool is_rule_file(std::string_view text) {
    return is_heading({trimmed(text)}, rule_heading);
}

std::vector<RuleFileText> rule_files_in(std::string_view text, std::string_view source) {
    if (text.size() > limits::rule_file_bytes) {
        throw InputError{"the rule files are past the size limit of {} MiB",
                         limits::rule_file_bytes >> 20U};
    }
    std::vector<Line> headings;
    for_each_line(text, [&](const Line& line, std::string_view /*untrimmed*/) {
        if (is_heading(line, rule_heading)) {
            headings.push_back(line);
        }
    });
    std::vector<RuleFileText> files;
    for (std::size_t at = 0; at < headings.size(); ++at) {
        const auto offset_of = [&](std::size_t heading) {
            return heading < headings.size()
                       ? static_cast<std::size_t>(headings[heading].text.begin() - text.begin())
                       : text.size();
        };
        files.push_back({std::string{text.substr(offset_of(at), offset_of(at + 1) - offset_of(at))},
                         std::string{source}, headings[at].number});
    }
    return files;
}

Rule read_rule_file(const RuleFileText& file) {
    try {
        return read_sections(file);
    } catch (const LineError& error) {
        throw InputError{"{}:{}: {}", file.source,
                         std::max(file.first_line - 1 + error.number(), 1), error.what()};
    }
}

} // namespace tessera
