#pragma once

#include "automaton/pattern.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace tessera::formats {

[[nodiscard]] std::string write_rle(const Pattern& pattern);
/// The header and the cells alone. `bounds` may give them an empty border.
void append_bare_rle(std::string& text, const Pattern& pattern, const Rect& bounds);
[[nodiscard]] std::string write_plaintext(const Pattern& pattern);
[[nodiscard]] std::string write_life_106(const Pattern& pattern);
[[nodiscard]] std::string write_macrocell(const Pattern& pattern);
[[nodiscard]] std::string write_csv(const Pattern& pattern);

/// What a format puts in front of each part of a description.
struct DescriptionMarks {
    std::string_view name;
    std::string_view author;
    std::string_view comment;
};
/// Those of RLE and macrocell.
constexpr DescriptionMarks tagged_marks{"#N", "#O", "#C"};

[[nodiscard]] std::string write_description(const Description& description,
                                            const DescriptionMarks& marks);

/// The text of the rule's table, if it has one, with `mark` in front of each line.
[[nodiscard]] std::string write_table(const Rule& rule, std::string_view mark);
/// Golly reads a table only after RLE. The other formats carry one in comments that start so.
constexpr std::string_view table_mark = "#@ ";
constexpr std::string_view plaintext_table_mark = "!@ ";

[[nodiscard]] std::vector<std::string> notices_on_dropping_marks(const Cells& cells,
                                                                 Marking marking);

/// Throws InputError if a file of this many bytes could not be read back.
void require_readable_size(std::uint64_t bytes);

} // namespace tessera::formats
