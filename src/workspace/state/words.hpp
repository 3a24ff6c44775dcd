#pragma once

#include "support/error.hpp"

#include <bit>
#include <cstring>
#include <string>
#include <string_view>

namespace tessera::state {

static_assert(std::endian::native == std::endian::little, "words are copied as they lie in memory");

template <class Words>
void append_words(std::string& bytes, const Words& words) {
    bytes.append(reinterpret_cast<const char*>(&words), sizeof words);
}

template <class Words>
[[nodiscard]] Words take_words(std::string_view& bytes) {
    if (bytes.size() < sizeof(Words)) {
        throw InputError{"it ends in the middle of the cells"};
    }
    Words words{};
    std::memcpy(static_cast<void*>(&words), bytes.data(), sizeof words);
    bytes.remove_prefix(sizeof words);
    return words;
}

} // namespace tessera::state
