#pragma once

#include "support/progress.hpp"
#include "support/stopwatch.hpp"

#include <string>
#include <string_view>

namespace tessera::cli {

/// A line on the terminal that says how far long work is, and is gone afterwards.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Does nothing in the first second, or if standard error is not a terminal.
    void show(std::string_view text);
    /// Shows "`activity` 42%" for as long as this line exists.
    [[nodiscard]] ProgressListener listener(std::string activity);

private:
    Stopwatch clock_;
    std::string shown_;
};

} // namespace tessera::cli
