#include "formats/text/gzip.hpp"

#include "formats/limits.hpp"
#include "support/error.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

namespace tessera::formats {
namespace {

/// The largest window, plus 16 for a gzip wrapper instead of zlib's own.
constexpr int gzip_window = MAX_WBITS + 16;

using StreamGuard = std::unique_ptr<z_stream, int (*)(z_stream*)>;

z_stream stream_over(std::string_view bytes) {
    return {.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
            .avail_in = static_cast<uInt>(bytes.size())};
}

/// Hands the expanded data to `take`, a block at a time.
template <class Take>
void inflate_blocks(std::string_view bytes, int window, Take take) {
    z_stream stream = stream_over(bytes);
    if (inflateInit2(&stream, window) != Z_OK) {
        throw std::bad_alloc{};
    }
    const StreamGuard guard{&stream, inflateEnd};
    std::array<char, 65536> block{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw InputError{"the {} data is {}; get the {} again",
                             window == gzip_window ? "gzip" : "deflated",
                             status == Z_BUF_ERROR ? "cut short" : "damaged",
                             window == gzip_window ? "file" : "whole link"};
        }
        take(std::string_view{block.data(), block.size() - stream.avail_out});
        // Gzip files may be joined end to end.
        if (status == Z_STREAM_END && is_gzip(bytes.substr(bytes.size() - stream.avail_in))) {
            status = inflateReset(&stream);
        }
    }
}

std::string expand(std::string_view bytes, int window, std::size_t most_bytes) {
    // The size that a gzip file states cannot be trusted, so measure before allocating.
    std::size_t size = 0;
    inflate_blocks(bytes, window, [&](std::string_view block) {
        size += block.size();
        if (size > most_bytes) {
            throw InputError{"the {} data expands past the size limit of {} MiB",
                             window == gzip_window ? "gzip" : "deflated", most_bytes >> 20U};
        }
    });
    std::string expanded;
    expanded.reserve(size);
    inflate_blocks(bytes, window, [&](std::string_view block) { expanded += block; });
    return expanded;
}

std::string pack(std::string_view bytes, int window) {
    z_stream stream = stream_over(bytes);
    constexpr int default_memory_level = 8;
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, default_memory_level,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc{};
    }
    const StreamGuard guard{&stream, deflateEnd};
    std::string packed(deflateBound(&stream, stream.avail_in), '\0');
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH); // With room for the worst case, this cannot fail.
    packed.resize(stream.total_out);
    return packed;
}

} // namespace

bool is_gzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

std::string gunzip(std::string_view bytes) {
    return expand(bytes, gzip_window, limits::file_bytes);
}

std::string gzip(std::string_view bytes) {
    return pack(bytes, gzip_window);
}

std::string inflated(std::string_view bytes, std::size_t most_bytes) {
    // zlib's header starts with the number of the method. Bare data has padding in that place.
    const bool wrapped = !bytes.empty() && (bytes[0] & 0x0F) == Z_DEFLATED;
    return expand(bytes, wrapped ? MAX_WBITS : -MAX_WBITS, most_bytes);
}

std::string deflated(std::string_view bytes) {
    return pack(bytes, MAX_WBITS);
}

} // namespace tessera::formats
