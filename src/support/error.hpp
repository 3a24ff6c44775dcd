#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace tessera {

/// A fault that the user should read about. The message names the place, the cause and the way
/// out: `gun.rle:3:14: "B36/S239": a cell has at most 8 neighbours; remove the 9`.
class Error : public std::runtime_error {
public:
    template <class... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error{fmt::format(format, std::forward<Args>(args)...)} {}
};

/// The request was wrong: a bad rule, file, size or flag. The command line exits with 2.
class InputError : public Error {
public:
    using Error::Error;
};

/// The request was fine but the work failed: no OpenGL, a full disk. The command line exits with 1.
class Failure : public Error {
public:
    using Error::Error;
};

} // namespace tessera
