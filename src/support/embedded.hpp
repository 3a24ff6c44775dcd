#pragma once

#include <span>
#include <string_view>

namespace tessera {

/// A file that the build compiled into the program, so that it runs from any folder.
struct EmbeddedFile {
    std::string_view name;
    std::string_view contents;
};

/// The contents of the file called `name`. A missing file is a programming error.
[[nodiscard]] std::string_view embedded_contents(std::span<const EmbeddedFile> files,
                                                 std::string_view name);

} // namespace tessera
