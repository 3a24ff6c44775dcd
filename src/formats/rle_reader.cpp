#include "formats/readers.hpp"
#include "formats/runs.hpp"

namespace tessera::formats {
namespace {

/// A header may be wrapped anywhere, so line endings count as spaces.
bool separates_keys(char c) {
    return is_space(c) || c == ',' || c == ';';
}

/// Takes `name =`.
bool take_key(Scanner& scanner, std::string_view name) {
    Scanner ahead = scanner;
    ahead.take_while(separates_keys);
    if (!ahead.take(name)) {
        return false;
    }
    ahead.skip_spaces();
    if (!ahead.take("=")) {
        return false;
    }
    scanner = ahead;
    return true;
}

std::optional<Coordinate> take_size(Scanner& scanner, std::string_view name) {
    if (!take_key(scanner, name)) {
        return std::nullopt;
    }
    scanner.skip_spaces();
    return scanner.take_signed();
}

bool is_cell_code(std::string_view text) {
    return text.find_first_of("$!") != std::string_view::npos;
}

/// The rule is the rest of its line, unless a paste has lost its line endings.
std::string_view take_rule(Scanner& scanner) {
    scanner.skip_spaces();
    const std::string_view line = scanner.rest().substr(0, scanner.rest().find('\n'));
    const bool joined = is_cell_code(line);
    std::string_view rule =
        trimmed(scanner.take_while([&](char c) { return joined ? !is_space(c) : c != '\n'; }));
    if (is_cell_code(rule)) {
        throw TextError{rule,
                        "the rule is missing, or runs into the cells; put the cells on a line "
                        "of their own after a rule such as B3/S23"};
    }
    // Further keys may follow it too.
    if (const std::size_t equals = rule.find('='); equals != std::string_view::npos) {
        rule = rule.substr(0, rule.substr(0, equals).rfind(','));
    }
    rule.remove_suffix(rule.ends_with(',') || rule.ends_with(';') ? 1 : 0);
    return rule;
}

/// LifeViewer and others add keys of their own, as in `h = -4, v = 0`.
void skip_other_keys(Scanner& scanner) {
    for (Scanner ahead = scanner;; scanner = ahead) {
        ahead.take_while([](char c) { return c != '\n' && separates_keys(c); });
        const std::string key = to_lower(ahead.take_while(is_letter));
        ahead.skip_spaces();
        if (key.empty() || key == "rule" || key == "x" || !ahead.take("=")) {
            return;
        }
        ahead.skip_spaces();
        ahead.take_while([](char c) { return !separates_keys(c); });
    }
}

/// Reads the header at the start of `text`, and gives what follows it.
std::string_view read_header(std::string_view text, PatternBuilder& builder) {
    Scanner scanner{text};
    const std::optional<Coordinate> width = take_size(scanner, "x");
    const std::optional<Coordinate> height = width ? take_size(scanner, "y") : std::nullopt;
    if (!height) {
        throw TextError{scanner.rest(),
                        "the header is damaged; it should read like x = 3, y = 3, rule = B3/S23"};
    }
    builder.declared_size = {*width, *height};
    skip_other_keys(scanner);
    if (take_key(scanner, "rule")) {
        builder.rule = take_rule(scanner);
    }
    scanner.take(",");
    return scanner.rest();
}

void read_extended_line(Scanner scanner, PatternBuilder& builder) {
    for (scanner.take_while(separates_keys); !scanner.done(); scanner.take_while(separates_keys)) {
        const std::string_view start = scanner.rest();
        const auto take_word = [&] {
            return scanner.take_while([](char c) { return !is_space(c); });
        };
        if (take_key(scanner, "Pos")) {
            builder.position = take_point(scanner);
            if (!builder.position) {
                throw TextError{start, "the position is damaged; it should read like Pos=-3,5"};
            }
        } else if (take_key(scanner, "Gen")) {
            scanner.skip_spaces();
            builder.set_generation(take_word());
        } else {
            take_word();
        }
    }
}

void read_hash_line(std::string_view line, PatternBuilder& builder) {
    Scanner scanner{line};
    if (scanner.take("#CXRLE")) {
        read_extended_line(scanner, builder);
        return;
    }
    const bool rule_line = scanner.take("#R ") || scanner.take("#R\t");
    const bool position_line = rule_line || scanner.take("#P ");
    if (const auto corner = position_line ? as_point(scanner.rest()) : std::nullopt) {
        builder.position_hint = *corner;
    } else if (rule_line && !(builder.declared_size && builder.rule)) {
        builder.rule = trimmed(scanner.rest());
    } else {
        builder.add_tagged_comment(line);
    }
}

/// Reads the lines before the cells, and gives the rest.
std::string_view read_preamble(std::string_view text, PatternBuilder& builder) {
    bool has_header = false;
    for (std::string_view rest = text; !rest.empty() && !has_header; take_line(rest)) {
        has_header = starts_with_rle_header(rest);
    }
    for (std::string_view rest = text; !rest.empty(); text = rest) {
        const std::string_view line = trimmed(take_line(rest));
        if (line.starts_with('#')) {
            read_hash_line(line, builder);
        } else if (has_header ? starts_with_rle_header(text) : looks_like_rle_header(line)) {
            return read_header(text, builder);
        } else if (line.empty()) {
            continue;
        } else if (line.starts_with('!')) {
            builder.add_labelled_comment(line.substr(1));
        } else if (has_header) {
            // A wrapped comment, or the post that the pattern was copied from.
            builder.add_comment(line);
            builder.notice("the text before the header was read as comments");
        } else {
            break;
        }
    }
    return text;
}

RunReader::Dialect dialect_of(std::string_view body, const PatternBuilder& builder) {
    // In a two-state rule B and O cannot be states 2 and 15, so they must be b and o.
    body = body.substr(0, body.find('!'));
    const bool capitals = body.find('O') != std::string_view::npos &&
                          body.find_first_not_of("BObo.$0123456789 \t\n") == std::string_view::npos;
    return capitals && !builder.has_many_states() ? RunReader::Dialect::capital_rle
                                                  : RunReader::Dialect::rle;
}

/// Keeps the script at the start of `text` as comments, and gives what follows it.
std::string_view take_script(std::string_view text, PatternBuilder& builder) {
    const std::size_t end = text.find("]]") + 2;
    for (std::string_view script = text.substr(0, end); !script.empty();) {
        builder.add_comment(take_line(script));
    }
    return text.substr(end);
}

/// Reads the cells, and gives what follows the `!` that ends them.
std::string_view read_body(std::string_view text, PatternBuilder& builder) {
    RunReader runs{builder.cells, dialect_of(text, builder)};
    while (!text.empty()) {
        const std::string_view ahead = text;
        const std::string_view line = trimmed(take_line(text));
        if (line.starts_with('#')) {
            read_hash_line(line, builder);
            continue;
        }
        if (looks_like_rle_header(line)) {
            throw TextError{line, "a second header starts before the first pattern's closing !"};
        }
        std::string_view stop = runs.read(line);
        while (stop.starts_with("[[") && stop.find("]]") != std::string_view::npos) {
            stop = runs.read(take_script(stop, builder));
        }
        if (stop.empty()) {
            continue;
        }
        text = ahead.substr(static_cast<std::size_t>(stop.data() - ahead.data()));
        if (stop.starts_with('!')) {
            return text.substr(1);
        }
        if (text.find("]]") == std::string_view::npos) {
            throw TextError{stop, "this LifeViewer script has no closing ]]"};
        }
        text = take_script(text, builder);
    }
    runs.finish();
    if (builder.cells.highest_state() == 0 && builder.declared_size != Point{}) {
        throw TextError{text, "the file holds no pattern: it has no live cells and no closing !"};
    }
    if (builder.declared_size && runs.rows() < builder.declared_size->y) {
        builder.notice(
            "the pattern has no closing ! and fewer rows than its header says; it may be "
            "cut short");
    }
    return text;
}

/// Old files have their comments after the cells.
void read_postscript(std::string_view text, PatternBuilder& builder) {
    for (text = trimmed(text); !text.empty();) {
        const std::string_view line = take_line(text);
        if (starts_with_rle_header(line)) {
            builder.notice("the text holds more than one pattern; only the first was read");
            return;
        }
        if (trimmed(line).starts_with('#')) {
            builder.add_tagged_comment(trimmed(line));
        } else {
            builder.add_comment(line);
        }
    }
}

} // namespace

bool looks_like_rle_header(std::string_view line) {
    Scanner scanner{line};
    return take_key(scanner, "x");
}

bool starts_with_rle_header(std::string_view text) {
    Scanner scanner{text};
    scanner.take_while([](char c) { return c == ' ' || c == '\t'; });
    return to_lower(scanner.peek()) == 'x' && take_size(scanner, "x") && take_key(scanner, "y");
}

void read_rle(std::string_view text, PatternBuilder& builder) {
    read_postscript(read_body(read_preamble(text, builder), builder), builder);
}

} // namespace tessera::formats
