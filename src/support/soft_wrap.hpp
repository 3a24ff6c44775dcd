#pragma once

// Wraps the text of an editor that cannot do so itself. A soft break is "\r\n", where a line that
// the user has ended has only "\n".

#include <deque>
#include <functional>
#include <string>
#include <string_view>

namespace tessera {

struct WrappedText {
    std::string text;
    /// In bytes.
    std::size_t cursor = 0;
};

/// Without soft breaks. One that has lost its "\n" to Backspace takes the character before it
/// along, which is what the user meant.
[[nodiscard]] WrappedText unwrapped(const WrappedText& shown);

/// Breaks lines anew, after a space if possible, so that each `fits`.
[[nodiscard]] WrappedText rewrapped(const WrappedText& shown,
                                    const std::function<bool(std::string_view)>& fits);

/// Undo for such an editor, whose own would not know of the breaks.
class TypingHistory {
public:
    /// Takes the text as it is now, without soft breaks.
    void note(WrappedText plain);
    /// Goes back by one version for -1 and forwards for 1, if there is one. Some text was noted.
    [[nodiscard]] const WrappedText& step(int way);

private:
    std::deque<WrappedText> past_;
    std::deque<WrappedText> undone_;
};

} // namespace tessera
