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

TEST_CASE("typing is undone and redone with its cursor, until more is typed") {
    TypingHistory history;
    for (const WrappedText& version : {WrappedText{"ac", 2}, {"ac", 1}, {"abc", 2}}) {
        history.note(version);
    }
    CHECK(history.step(-1).cursor == 1);
    CHECK(history.step(-1).text == "ac");
    CHECK(history.step(1).text == "abc");
    history.note(history.step(-1));
    history.note({"a", 1});
    CHECK(history.step(1).text == "a");
}
