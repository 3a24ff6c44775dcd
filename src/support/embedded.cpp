#include "support/embedded.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace tessera {

std::string_view embedded_contents(std::span<const EmbeddedFile> files, std::string_view name) {
    const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
    if (file == files.end()) {
        throw std::logic_error("no embedded file is called " + std::string{name});
    }
    return file->contents;
}

} // namespace tessera
