#include "formats/pattern_file.hpp"

#include "formats/limits.hpp"
#include "formats/readers.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/gzip.hpp"
#include "formats/text/unwrap.hpp"
#include "formats/writers.hpp"
#include "rules/rule_text.hpp"
#include "support/files.hpp"

#include <algorithm>

namespace tessera {
namespace {

/// "line:column" of a place in `text`, counting characters from 1.
std::string line_and_column(std::string_view text, std::string_view place) {
    const std::string_view before = text.substr(
        0, place.data() != nullptr ? static_cast<std::size_t>(place.data() - text.data()) : 0);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return fmt::format("{}:{}", std::ranges::count(before, '\n') + 1,
                       std::ranges::count_if(line, [](char c) { return (c & 0xC0) != 0x80; }) + 1);
}

bool has_gzip_extension(const std::filesystem::path& path) {
    return to_lower(path.extension().string()) == ".gz";
}

} // namespace

LoadedPattern read_pattern(std::string_view bytes, std::string_view source,
                           const Overrides& overrides) {
    std::string text;
    try {
        text = formats::is_gzip(bytes) ? formats::decode_text(formats::gunzip(bytes))
                                       : formats::decode_text(bytes);
        formats::remove_decoration(text);
        formats::PatternBuilder builder;
        formats::read_any_format(text, builder);
        return formats::finish(builder, overrides);
    } catch (const formats::TextError& error) {
        throw InputError{"{}:{}: {}", source, line_and_column(text, error.place()), error.what()};
    } catch (const InputError& error) {
        throw InputError{"{}: {}", source, error.what()};
    }
}

LoadedPattern load_pattern(const std::filesystem::path& path, const Overrides& overrides) {
    return read_pattern(read_file(path, limits::file_bytes),
                        path == "-" ? "standard input" : path.string(), overrides);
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
    });
    const std::string extension = (has_gzip_extension(path) ? path.stem() : path).extension();
    for (const auto& [known, format] : extensions) {
        if (known == to_lower(extension)) {
            return format;
        }
    }
    throw InputError{"{}: patterns cannot be written as {}; use .rle, .cells, .lif or .mc",
                     path.string(), extension};
}

Format format_for_size(const Cells& cells) {
    // As RLE, this many chunks of a regular pattern take some megabytes.
    constexpr double most_chunks = 16384;
    return cells.tree() != nullptr && cells.chunk_count() > most_chunks ? Format::macrocell
                                                                        : Format::rle;
}

void require_writable(const Rule& rule, Format format) {
    if (rule.states > 2 && (format == Format::plaintext || format == Format::life_106)) {
        throw InputError{"{} holds only two states, and {} has {}; use .rle or .mc",
                         format == Format::plaintext ? "plaintext" : "Life 1.06", to_string(rule),
                         rule.states};
    }
}

std::string write_pattern(const Pattern& pattern, Format format) {
    require_writable(pattern.rule, format);
    if (pattern.generation > max_generation || !everywhere.contains(pattern.cells.bounds())) {
        throw InputError{"the pattern is past the generation limit of {} or the coordinate limit "
                         "of {}, so it could not be read back",
                         max_generation, max_coordinate};
    }
    switch (format) {
    case Format::plaintext:
        return formats::write_plaintext(pattern);
    case Format::life_106:
        return formats::write_life_106(pattern);
    case Format::macrocell:
        return formats::write_macrocell(pattern);
    case Format::rle:
        break;
    }
    return formats::write_rle(pattern);
}

void save_pattern(const Pattern& pattern, const std::filesystem::path& path) {
    std::string contents = write_pattern(pattern, format_of(path));
    if (has_gzip_extension(path)) {
        contents = formats::gzip(contents);
    }
    write_file(path, contents);
}

} // namespace tessera
