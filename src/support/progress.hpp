#pragma once

#include <functional>

namespace tessera {

/// Hears, many times a second, what fraction of a long job is done. Returning false cancels the
/// job.
using ProgressListener = std::function<bool(double fraction)>;

/// Asked many times a second during long work. Returning true stops it.
using Interrupt = std::function<bool()>;

/// The listener for jobs that nobody watches.
inline bool keep_going(double /*fraction*/) {
    return true;
}

} // namespace tessera
