#include "catch.hpp"
#include "render/photo.hpp"
#include "render/picture.hpp"

namespace tessera {

TEST_CASE("a PNG is read whole, shrunk by averaging, or refused with the cause") {
    const std::string png =
        encode_png({4, 2, {{200, 0, 0}, {0, 0, 100}}, {0, 0, 0, 1, 0, 0, 1, 0}});
    const Photo whole = decode_png(png, 4);
    CHECK(whole.width == 4);
    CHECK(whole.bytes.at(3 * 4 + 2) == 100);
    CHECK(decode_png(png, 3).bytes == std::vector<std::uint8_t>{200, 0, 0, 255, 100, 0, 50, 255});
    CHECK(decode_png(png, 1).bytes == std::vector<std::uint8_t>{150, 0, 25, 255});
    for (std::size_t length = 0; length + 20 < png.size(); ++length) {
        REQUIRE_THROWS_WITH(decode_png(png.substr(0, length), 4), mentions("not a whole PNG"));
    }
}

} // namespace tessera
