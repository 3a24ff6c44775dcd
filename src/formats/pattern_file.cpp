#include "formats/pattern_file.hpp"

#include "automaton/family.hpp"
#include "automaton/marking.hpp"
#include "automaton/parity.hpp"
#include "automaton/phases.hpp"
#include "formats/embedded_rules.hpp"
#include "formats/file_names.hpp"
#include "formats/imports/imports.hpp"
#include "formats/limits.hpp"
#include "formats/parity/margins.hpp"
#include "formats/pasted_text.hpp"
#include "formats/readers.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/gzip.hpp"
#include "formats/text/unwrap.hpp"
#include "formats/viewer_script/script_frame.hpp"
#include "formats/writers.hpp"
#include "formats/zip/archives.hpp"
#include "formats/zip/zip_archive.hpp"
#include "rules/formulas/von_neumann.hpp"
#include "rules/rule_text.hpp"
#include "support/files.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace tessera {
namespace {

/// "line:column" of a place in `text`, counting characters from 1.
std::string line_and_column(std::string_view text, std::string_view place) {
    const bool in_text = std::less_equal{}(text.data(), place.data()) &&
                         std::less_equal{}(place.data(), text.data() + text.size());
    const std::string_view before =
        text.substr(0, in_text ? static_cast<std::size_t>(place.data() - text.data()) : 0);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return fmt::format("{}:{}", std::ranges::count(before, '\n') + 1,
                       std::ranges::count_if(line, [](char c) { return (c & 0xC0) != 0x80; }) + 1);
}

bool holds_two_states(Format format) {
    return format == Format::plaintext || format == Format::life_106;
}

/// `beside` is where the pattern's rule files are looked for first. Text that is nothing but rule
/// files goes to `rule_files`, if that is given.
LoadedPattern read_one(std::string_view bytes, std::string_view source, const Overrides& overrides,
                       std::vector<RulePlace> beside,
                       std::vector<RuleFileText>* rule_files = nullptr) {
    std::string text;
    try {
        formats::PatternBuilder builder{
            .nearby_rules = {.beside = std::move(beside), .alone = overrides.built_in_rules_only},
            .expected_rule = overrides.rule.value_or(overrides.assumed_rule.value_or(Rule{}))};
        if (formats::is_png(bytes)) {
            formats::read_png(bytes, overrides.invert_picture, builder);
            return formats::finish(builder, overrides);
        }
        text = formats::is_gzip(bytes) ? formats::decode_text(formats::gunzip(bytes))
                                       : formats::decode_text(bytes);
        formats::remove_decoration(text);
        if (const std::string_view inside =
                formats::inside_code_block(trimmed(text)).value_or(text);
            rule_files != nullptr && is_rule_file(inside)) {
            *rule_files = rule_files_in(inside, source);
            return {};
        }
        builder.nearby_rules.embedded = formats::take_embedded_rules(text, source);
        formats::read_any_format(text, builder);
        return formats::finish(builder, overrides);
    } catch (const formats::TextError& error) {
        throw InputError{"{}:{}: {}", source, line_and_column(text, error.place()), error.what()};
    } catch (const InputError& error) {
        throw InputError{"{}: {}", source, error.what()};
    }
}

std::string only_pattern_in(const formats::ZipArchive& archive, std::string_view source) {
    constexpr std::size_t most_listed = 20;
    const std::vector<std::string> paths = archive.patterns();
    if (paths.empty()) {
        throw InputError{"the zip archive holds no pattern, and scripts are never run"};
    }
    if (paths.size() > 1) {
        throw InputError{
            "the zip archive holds {} patterns; choose one, as in {}/{}, from: {}{}",
            paths.size(),
            source,
            paths.front(),
            fmt::join(std::span{paths}.first(std::min(paths.size(), most_listed)), ", "),
            paths.size() > most_listed ? ", ..." : ""};
    }
    return paths.front();
}

/// Without a path `inside`, a zip must hold one pattern.
LoadedPattern read_any(std::string_view bytes, std::string_view source, const Overrides& overrides,
                       std::vector<RulePlace> beside = {}, std::string inside = {}) {
    if (!formats::is_zip(bytes) && inside.empty()) {
        return read_one(bytes, source, overrides, std::move(beside));
    }
    std::optional<formats::ZipArchive> archive;
    std::string contents;
    try {
        archive.emplace(bytes);
        inside = inside.empty() ? only_pattern_in(*archive, source) : inside;
        contents = archive->read(inside, limits::file_bytes);
    } catch (const InputError& error) {
        throw InputError{"{}: {}", source, error.what()};
    }
    beside.insert(beside.begin(), archive->rules(std::string{source}));
    return read_one(contents, fmt::format("{}/{}", source, inside), overrides, std::move(beside));
}

std::string write_as(const Pattern& pattern, Format format) {
    switch (format) {
    case Format::plaintext:
        return formats::write_plaintext(pattern);
    case Format::life_106:
        return formats::write_life_106(pattern);
    case Format::macrocell:
        return formats::write_macrocell(pattern);
    case Format::csv:
        return formats::write_csv(pattern);
    case Format::rle:
        break;
    }
    return formats::write_rle(pattern);
}

} // namespace

LoadedPattern read_pattern(std::string_view bytes, std::string_view source,
                           const Overrides& overrides) {
    return read_any(bytes, source, overrides);
}

PastedText read_pasted(std::string_view bytes, const Overrides& overrides) {
    PastedText pasted;
    pasted.loaded = read_one(bytes, "the clipboard", overrides, {}, &pasted.rule_files);
    return pasted;
}

LoadedPattern load_pattern(const std::filesystem::path& path, const Overrides& overrides) {
    const auto [file, inside] = split_at_zip(path).value_or(PathInZip{path});
    const std::string bytes = read_file(file, limits::file_bytes);
    return path == "-" ? read_any(bytes, "standard input", overrides)
                       : read_any(bytes, file.string(), overrides, {folder_of(file)}, inside);
}

Format format_of(const std::filesystem::path& path) {
    constexpr auto extensions = std::to_array<std::pair<std::string_view, Format>>({
        {"", Format::rle},
        {".rle", Format::rle},
        {".cells", Format::plaintext},
        {".txt", Format::plaintext},
        {".lif", Format::life_106},
        {".life", Format::life_106},
        {".mc", Format::macrocell},
        {".csv", Format::csv},
    });
    const std::string extension = formats::inner_extension(path);
    for (const auto& [known, format] : extensions) {
        if (known == extension) {
            return format;
        }
    }
    throw InputError{"{}: patterns cannot be written as {}; use .rle, .cells, .lif, .mc or .csv",
                     path.string(), extension};
}

Format format_for_size(const Cells& cells) {
    // As RLE, this many chunks of a regular pattern take some megabytes.
    constexpr double most_chunks = 16384;
    return cells.tree() != nullptr && cells.chunk_count() > most_chunks ? Format::macrocell
                                                                        : Format::rle;
}

std::vector<std::string> notices_on_saving(const Pattern& pattern, Format format) {
    const Rule& rule = pattern.rule;
    std::vector<std::string> notices;
    if (holds_two_states(format) && rule.marking != Marking::none &&
        pattern.cells.highest_state() > 1) {
        notices = formats::notices_on_dropping_marks(pattern.cells, rule.marking);
    }
    if (format == Format::csv &&
        (rule != Rule{} || pattern.grid != Grid{} || pattern.generation != 0)) {
        notices.emplace_back(
            "CSV holds only the cells, without the rule, the grid or the generation");
    }
    if (rule.alternate && format != Format::csv) {
        notices.emplace_back(
            pattern.generation % 2 == 0
                ? "Golly cannot run alternating rules; LifeViewer can"
                : "Golly cannot run alternating rules, and LifeViewer will start "
                  "with the wrong one of the two; for it, save an even generation");
        return notices;
    }
    if (rule.table && rule.table->formula() != nullptr && format != Format::csv &&
        !read_von_neumann(rule.table->name())) {
        notices.emplace_back("Golly cannot run this rule; LifeViewer can");
    }
    const bool wide = family_as<RangeRule>(rule) != nullptr;
    if (has_parity(rule) && format == Format::rle) {
        if (Phases{rule}.index_at(pattern.generation) != 0 && !phases_differ_by_shift(rule)) {
            notices.emplace_back("LifeViewer will start this with the wrong kind of step; for it, "
                                 "save an even generation");
        } else if (!formats::bounds_with_parity(pattern)) {
            notices.emplace_back("LifeViewer will put this one cell off the rule's blocks or "
                                 "triangles, because the grid has no room for a margin");
        }
    }
    if (rule.margolus) {
        return notices;
    }
    if (format == Format::macrocell && (wide || Phases{rule}.size() > 1)) {
        notices.emplace_back("Golly cannot open a macrocell file under this rule; it reads .rle");
    }
    const Grid& grid = pattern.grid;
    if (wide && grid != Grid{} &&
        (grid.topology > Topology::torus || grid.shift != 0 || !grid.bounded())) {
        notices.emplace_back("Golly runs a range rule only on a plane or a plain torus, bounded on "
                             "both sides or on neither, so it will not run this file as it is");
    }
    return notices;
}

void require_writable(const Rule& rule, Format format) {
    if (rule.states > 2 && rule.marking == Marking::none && holds_two_states(format)) {
        throw InputError{"{} holds only two states, and {} has {}; use .rle or .mc",
                         format == Format::plaintext ? "plaintext" : "Life 1.06", to_string(rule),
                         rule.states};
    }
}

std::string write_pattern(const Pattern& pattern, Format format) {
    require_writable(pattern.rule, format);
    if (pattern.rule.marking != Marking::none && holds_two_states(format)) {
        return write_pattern({converted(pattern.cells, pattern.rule.marking, Marking::none),
                              with_marking(pattern.rule, Marking::none), pattern.grid,
                              pattern.generation, pattern.description},
                             format);
    }
    if (pattern.generation > max_generation || !everywhere.contains(pattern.cells.bounds())) {
        throw InputError{"the pattern is past the generation limit of {} or the coordinate limit "
                         "of {}, so it could not be read back",
                         max_generation, max_coordinate};
    }
    if (auto comments = formats::comments_for_file(pattern)) {
        Pattern restated = pattern;
        restated.description.comments = std::move(*comments);
        return write_as(restated, format);
    }
    return write_as(pattern, format);
}

void save_pattern(const Pattern& pattern, const std::filesystem::path& path) {
    std::string contents = write_pattern(pattern, format_of(path));
    if (formats::has_gzip_extension(path)) {
        contents = formats::gzip(contents);
    }
    write_file(path, contents);
}

} // namespace tessera
