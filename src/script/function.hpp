#pragma once

// What lies between the functions and a language. A function is plain C++ that takes a Session and
// typed arguments; a language implements Call.

#include "script/cell_array.hpp"
#include "script/session.hpp"
#include "support/error.hpp"

#include <span>
#include <tuple>
#include <variant>

namespace tessera::script {

/// Values by name: a table in Lua.
using Record = std::vector<std::pair<std::string, std::variant<Integer, double, std::string>>>;

/// One call of a function. Arguments are taken in order, and surplus ones are never looked at.
class Call {
public:
    Call() = default;
    virtual ~Call() = default;
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

    /// Passes over the next argument if it was left out.
    virtual bool skip_missing() = 0;
    /// Each of these throws InputError if the next argument is of another kind.
    virtual void take(bool& value) = 0;
    virtual void take(Integer& value) = 0;
    virtual void take(std::string& value) = 0;
    virtual void take(Integers& value) = 0;

    virtual void give(bool value) = 0;
    virtual void give(Integer value) = 0;
    virtual void give(double value) = 0;
    virtual void give(const std::string& value) = 0;
    virtual void give(const Integers& value) = 0;
    virtual void give(const std::vector<std::string>& value) = 0;
    virtual void give(const Record& value) = 0;
    virtual void give(std::nullopt_t) = 0;

    /// Two numbers.
    void take(Point& cell);
    /// An array of x, y, width and height, or an empty one.
    void take(Rect& rect);
    /// x0, y0, axx, axy, ayx and ayy, of which the last may be left out.
    void take(Affine& move);
    template <class Value>
    void take(std::optional<Value>& value) {
        if (!skip_missing()) {
            take(value.emplace());
        }
    }

    void give(const Rect& rect);
    template <class Value>
    void give(const std::optional<Value>& value) {
        value ? give(*value) : give(std::nullopt);
    }
    template <class... Values>
    void give(const std::tuple<Values...>& values) {
        std::apply([this](const Values&... value) { (give(value), ...); }, values);
    }
};

class Function {
public:
    /// Whether a script that is to end may still call it.
    enum class Ending { refuses, allows };

    template <class Result, class... Parameters>
    Function(const char* name, Result (*body)(Session&, Parameters...),
             Ending ending = Ending::refuses)
        : name_{name}, ending_{ending}, body_{[body](Session& session, Call& call) {
              std::tuple<std::decay_t<Parameters>...> arguments;
              std::apply(
                  [&](auto&... argument) {
                      (call.take(argument), ...);
                      if constexpr (std::is_void_v<Result>) {
                          body(session, std::move(argument)...);
                      } else {
                          call.give(body(session, std::move(argument)...));
                      }
                  },
                  arguments);
          }} {}

    [[nodiscard]] const char* name() const { return name_; }
    /// Throws an Error, or Ended.
    void operator()(Session& session, Call& call) const {
        if (ending_ == Ending::refuses) {
            session.check_in();
        }
        body_(session, call);
    }

private:
    const char* name_;
    Ending ending_;
    std::function<void(Session&, Call&)> body_;
};

using Functions = std::vector<Function>;

/// Golly's, under its names.
[[nodiscard]] const Functions& golly_functions();
/// The module `tessera`.
[[nodiscard]] const Functions& tessera_functions();
/// What a language needs to print, to find libraries, and to guard its own file functions.
[[nodiscard]] const Functions& system_functions();

// Golly's by subject, each in its file of functions/.
[[nodiscard]] Functions cell_functions();
[[nodiscard]] Functions selection_functions();
[[nodiscard]] Functions running_functions();
[[nodiscard]] Functions file_functions();
[[nodiscard]] Functions view_functions();
[[nodiscard]] Functions layer_functions();
[[nodiscard]] Functions user_functions();

/// Throws InputError, calling the value `what`, unless it is from `low` to `high`.
Integer in_range(Integer value, Integer low, Integer high, std::string_view what);
/// The place of `word` among `choices`, in any letter case. Throws InputError, listing them.
std::size_t place_among(std::string_view word, std::span<const std::string_view> choices);

/// Reads a number from digits, among which punctuation is skipped.
[[nodiscard]] Integer read_digits(std::string_view text, Integer limit);
/// Puts the first character of `separator` between each three digits.
[[nodiscard]] std::string grouped(std::string digits, const std::optional<std::string>& separator);

/// The text of a script or a library, which may be in a zip. Throws InputError.
[[nodiscard]] std::string read_source(const std::filesystem::path& file);

} // namespace tessera::script
