#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera::cli {

/// One option or positional argument. Its text goes to `read`, which throws InputError if the
/// text is no good; the option's name is put in front of the message.
struct Option {
    /// "--size", "-n,--generations", or "FILE" for a positional argument.
    std::string names;
    /// How the help shows the value, such as "WxH". Empty for a flag.
    std::string value;
    std::string help;
    std::function<void(const std::string&)> read;
    bool required = false;
    /// A positional argument that takes all that are left, or an option that may be repeated. Each
    /// goes to `read`.
    bool many = false;
};

/// A command described as data, so that only command_line.cpp knows the parsing library.
struct Command {
    std::string name;
    std::string help;
    std::vector<Option> options;
    std::vector<Command> subcommands;
    /// Runs after the options are read, and reports faults by throwing InputError or Failure.
    /// Empty if the command only groups its subcommands.
    std::function<void()> action;
};

/// Tells the user, on standard error, something that does not stop the work.
void print_notice(std::string_view text);

/// An option without a value that sets `target`.
[[nodiscard]] Option flag(std::string names, std::string help, bool& target);
[[nodiscard]] Option json_flag(bool& target);

/// These read a whole argument, in decimal, or throw InputError saying what was expected.
[[nodiscard]] std::int64_t parse_integer(std::string_view text, std::int64_t low,
                                         std::int64_t high);
[[nodiscard]] std::uint64_t parse_seed(std::string_view text);
[[nodiscard]] double parse_real(std::string_view text, double low, double high);
/// The position of `text` among `choices`.
[[nodiscard]] std::size_t parse_choice(std::string_view text,
                                       const std::vector<std::string_view>& choices);

struct Size {
    std::int64_t width = 0;
    std::int64_t height = 0;
};
/// "WxH", with each side from `low` to `high`.
[[nodiscard]] Size parse_size(std::string_view text, std::int64_t low, std::int64_t high);

} // namespace tessera::cli
