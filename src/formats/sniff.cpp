#include "formats/imports/imports.hpp"
#include "formats/readers.hpp"
#include "formats/text/unwrap.hpp"

namespace tessera::formats {
namespace {

using Reader = void (*)(std::string_view, PatternBuilder&);

bool made_of(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

/// The reader for a format that announces itself in the first line of `text`.
Reader announced_reader(std::string_view text) {
    if (begins(text, "[M2]")) {
        return read_macrocell;
    }
    if (begins(text, "#MCell")) {
        return read_mcell;
    }
    if (begins(text, "3D version")) {
        throw TextError{text, "three-dimensional rules are not supported"};
    }
    if (begins(text, "<!DOCTYPE") || begins(text, "<html") || begins(text, "<?xml")) {
        throw TextError{text, "this is a web page, not a pattern format; save or copy the "
                              "pattern's own text"};
    }
    return nullptr;
}

/// Without a header to vouch for it, RLE must be plain enough not to be a word or a number.
bool looks_like_runs(std::string_view line) {
    const std::string_view runs = line.substr(0, line.find('!'));
    if (made_of(runs, "0123456789boBO$ \t")) {
        return true;
    }
    const bool has_marks = runs.find_first_of("0123456789$.") != std::string_view::npos;
    return has_marks && made_of(runs, "0123456789$.*boABCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxyz") &&
           runs.find_first_of("$ABCDEFGHIJKLMNOPQRSTUVWX") != std::string_view::npos;
}

/// What tells the remaining formats apart.
struct Clues {
    std::optional<std::string_view> first_cells;
    bool hash_remarks = false;
    bool bang_remarks = false;
    bool row_ends = false;
    /// Every line of cells is a column and a row.
    bool only_points = true;
    /// Every line of cells is made of dots, live cells and dollars, without counts or a `!`.
    bool only_picture = true;
    bool dots = false;

    void add_cells(std::string_view line) {
        first_cells = first_cells.value_or(line);
        row_ends |= line.find('$') != std::string_view::npos || line.ends_with('!');
        only_points = only_points && made_of(line, "0123456789+-, \t") && as_point(line);
        // Rows that each end in a dollar mean the same as RLE.
        only_picture = only_picture && made_of(line, ".*Oo$") && !line.ends_with('$');
        dots = dots || (only_picture && line.find_first_of(".*") != std::string_view::npos);
    }
};

Reader reader_for(const Clues& clues) {
    const std::string_view line = *clues.first_cells;
    if (Scanner scanner{line}; scanner.take_signed() && made_of(line, "0123456789+-, \t")) {
        // A lone number may be a count that was wrapped.
        if (!scanner.done() || !clues.row_ends) {
            return read_lif;
        }
    }
    if (is_apgcode(line)) {
        return read_apgcode;
    }
    if (clues.row_ends && clues.only_picture && clues.dots && !clues.hash_remarks) {
        return read_plaintext;
    }
    if (!clues.row_ends && (clues.bang_remarks || made_of(line, ".*OoXx \t"))) {
        return clues.hash_remarks && !clues.bang_remarks ? read_lif : read_plaintext;
    }
    if (looks_like_runs(line) || looks_like_rle_header(line)) {
        return read_rle;
    }
    throw TextError{line,
                    "{} is not a pattern format that Tessera knows; it reads RLE, plaintext, "
                    "Life 1.05 and 1.06, macrocell, MCell, apgcodes, CSV and PNG",
                    quoted_excerpt(line)};
}

} // namespace

void read_any_format(std::string_view text, PatternBuilder& builder) {
    Clues clues;
    bool unwrapped = false;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view ahead = rest;
        const std::string_view line = trimmed(take_line(rest));
        if (line.empty()) {
            continue;
        }
        const std::string_view from_line = ahead.substr(ahead.find(line.front()));
        if (starts_with_rle_header(from_line)) {
            read_rle(text, builder);
            return;
        }
        if (const Reader read = announced_reader(from_line)) {
            read(from_line, builder);
            return;
        }
        if (is_remark(line)) {
            (line.front() == '#' ? clues.hash_remarks : clues.bang_remarks) |= !clues.first_cells;
        } else if (const auto inside = unwrapped ? std::nullopt : inside_code_block(ahead)) {
            text = rest = *inside;
            clues = {};
            unwrapped = true;
        } else if (!clues.bang_remarks || !is_dblife_command(line)) {
            clues.add_cells(line);
        }
    }
    if (begins(trimmed(text), "#Life 1.0") && !clues.row_ends) {
        read_lif(text, builder);
    } else if (!(clues.first_cells && clues.hash_remarks && clues.only_points) && is_sheet(text)) {
        read_sheet(text, builder);
    } else if (clues.first_cells) {
        reader_for(clues)(text, builder);
    } else {
        throw TextError{text, "the file holds no pattern: it is {}",
                        trimmed(text).empty() ? "empty" : "all comments"};
    }
}

} // namespace tessera::formats
