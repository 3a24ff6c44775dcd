#pragma once

#include <optional>
#include <string>
#include <string_view>

// Undoes what mail, forums, chat and word processors do to a pasted pattern.
namespace tessera::formats {

/// Removes mail's `>` marks, and makes typographic spaces, dashes and dots plain again except in
/// comments. Every line keeps its number.
void remove_decoration(std::string& text);
/// The same for the spaces, dashes and dots of a part of a line, which may be a comment.
[[nodiscard]] std::string without_typography(std::string_view words);

/// If the first line of `text` opens a code block, as Markdown, BBCode or HTML write it, or starts
/// with a quotation mark: what is inside.
[[nodiscard]] std::optional<std::string_view> inside_code_block(std::string_view text);

} // namespace tessera::formats
