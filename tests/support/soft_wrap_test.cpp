#include "support/soft_wrap.hpp"

#include "catch.hpp"

using namespace tessera;

TEST_CASE("text wraps after spaces, keeps its cursor, and unwraps to what it was") {
    const auto fits = [](std::string_view line) { return line.size() <= 7; };
    const std::string text = "one two three\n\nééééé x\n";
    CHECK(rewrapped({text}, fits).text == "one two \r\nthree\n\nééé\r\néé x\n");
    for (std::size_t cursor = 0; cursor <= text.size(); ++cursor) {
        const WrappedText back = unwrapped(rewrapped({text, cursor}, fits));
        CHECK(back.text == text);
        CHECK(back.cursor == cursor);
    }
    // Backspace at the start of "three".
    const WrappedText joined = unwrapped({"one two \rthree", 9});
    CHECK(joined.text == "one twothree");
    CHECK(joined.cursor == 7);
}
