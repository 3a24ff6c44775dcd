#pragma once

#include "automaton/pattern.hpp"

#include <string>
#include <string_view>

namespace tessera::formats {

[[nodiscard]] std::string write_rle(const Pattern& pattern);
[[nodiscard]] std::string write_plaintext(const Pattern& pattern);
[[nodiscard]] std::string write_life_106(const Pattern& pattern);
[[nodiscard]] std::string write_macrocell(const Pattern& pattern);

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

/// Throws InputError if a file of this many bytes could not be read back.
void require_readable_size(std::size_t bytes);

} // namespace tessera::formats
