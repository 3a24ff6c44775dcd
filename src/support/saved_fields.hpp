#pragma once

// The one way to save a value. Declare `fields(const Fields&, Type&)` in this namespace or the
// type's, to name each of its members once for both writing and reading. It may change the value
// only in reading.

#include "support/error.hpp"

#include <nlohmann/json.hpp>

#include <optional>

namespace tessera::saved {

/// What is written keeps its order, and what is read is quick to search.
using Out = nlohmann::ordered_json;
using In = nlohmann::json;

/// The members of an object. Reading throws InputError, naming one that is missing or wrong.
class Fields {
public:
    explicit Fields(const In& in) : in_{&in} {}
    explicit Fields(Out& out);

    [[nodiscard]] bool reading() const { return in_ != nullptr; }

    /// The value goes as what `write` makes of it, and `read` makes it again from a `Saved`.
    template <class Saved = std::string_view>
    void converted(const char* name, auto& value, const auto& write, const auto& read) const try {
        reading() ? void(value = read(get<Saved>(name))) : put(name, std::invoke(write, value));
    } catch (const In::exception&) {
        throw InputError{"\"{}\" is malformed", name};
    }
    template <class Value>
    void operator()(const char* name, Value& value) const {
        converted<Value>(name, value, std::identity{}, std::identity{});
    }
    template <class Number>
    void operator()(const char* name, Number& value, Number low, Number high) const {
        (*this)(name, value);
        if (reading() && (value < low || value > high)) {
            throw InputError{"\"{}\" is not a number from {} to {}", name, low, high};
        }
    }
    /// The value goes as its place among `values`.
    template <class Value, std::size_t Count>
    void operator()(const char* name, Value& value, const std::array<Value, Count>& values) const {
        std::size_t place = std::ranges::find(values, value) - values.begin();
        (*this)(name, place, std::size_t{0}, Count - 1);
        reading() ? void(value = values.at(place)) : void();
    }
    /// The same for each member of a list.
    template <class Value>
    void list(const char* name, std::vector<Value>& values, auto write, auto read) const {
        const auto each = [](auto made, const auto& from, const auto& convert) {
            std::ranges::transform(from, std::back_inserter(made), convert);
            return made;
        };
        converted<In::array_t>(
            name, values, [&](const auto& all) { return each(Out::array(), all, write); },
            [&](const auto& all) { return each(std::vector<Value>{}, all, read); });
    }
    /// It may be missing, which leaves the value as it is. An empty std::optional is left out.
    void optional(const char* name, auto& value) const {
        if (reading() && in_->contains(name)) {
            (*this)(name, value);
        } else if (Out out = value; !out.is_null()) {
            put(name, std::move(out));
        }
    }

    /// Does nothing in reading.
    void put(std::string_view name, Out value) const;
    [[nodiscard]] const In& at(const char* name) const;

private:
    template <class Value>
    [[nodiscard]] Value get(const char* name) const {
        const In& member = at(name);
        if constexpr (std::is_integral_v<Value> && !std::is_same_v<Value, bool>) {
            // The library would convert a number of the wrong sign or size without a word.
            if (!member.is_number_integer() ||
                member.dump() != std::to_string(member.get<Value>())) {
                throw InputError{"\"{}\" is not a whole number that fits", name};
            }
        }
        return member.get<Value>();
    }

    const In* in_ = nullptr;
    Out::object_t* out_ = nullptr;
};

/// Declares `fields` for members that are saved as they are, under their own names.
#define TESSERA_SAVED_FIELD(member) field(#member, value.member);
#define TESSERA_SAVED_FIELDS(Type, ...)                                                            \
    inline void fields(const Fields& field, Type& value) {                                         \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(TESSERA_SAVED_FIELD, __VA_ARGS__))                \
    }

/// With `lines`, each member is a line: its name, a space and its value. Any may be missing.
enum class Syntax { json, indented_json, cbor, lines };

/// These throw InputError. JSON holds only UTF-8 text, and the others any bytes.
[[nodiscard]] std::string encode(Syntax syntax, const Out& object);
[[nodiscard]] In decode(Syntax syntax, std::string_view bytes, const Out& defaults = {});

template <class Value>
[[nodiscard]] Value read(Syntax syntax, std::string_view bytes, Value value = {}) {
    fields(Fields{decode(syntax, bytes, syntax == Syntax::lines ? Out(value) : Out())}, value);
    return value;
}

template <class Value>
concept HasFields = requires(const Fields& field, Value& value) { fields(field, value); };

} // namespace tessera::saved

template <tessera::saved::HasFields Value>
struct nlohmann::adl_serializer<Value> {
    static void to_json(tessera::saved::Out& out, const Value& value) {
        fields(tessera::saved::Fields{out}, const_cast<Value&>(value));
    }
    static void from_json(const tessera::saved::In& in, Value& value) {
        fields(tessera::saved::Fields{in}, value);
    }
};

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
    static void to_json(auto& out, const std::optional<Value>& value) {
        value ? out = *value : out = nullptr;
    }
    static void from_json(const auto& in, std::optional<Value>& value) {
        value = in.is_null() ? std::nullopt : std::optional{in.template get<Value>()};
    }
};
