#include "support/saved_fields.hpp"

#include "support/scanner.hpp"

namespace tessera::saved {

Fields::Fields(Out& out) : out_{(out = Out::object()).get_ptr<Out::object_t*>()} {
    // An ordered object copies its members, which may be large, whenever it grows.
    constexpr std::size_t usual_members = 10;
    out_->reserve(usual_members);
}

void Fields::put(std::string_view name, Out value) const {
    if (!reading()) {
        out_->emplace_back(name, std::move(value));
    }
}

const In& Fields::at(const char* name) const {
    return in_->contains(name) ? in_->at(name) : throw InputError{"\"{}\" is missing", name};
}

std::string encode(Syntax syntax, const Out& object) try {
    std::string bytes;
    if (syntax == Syntax::cbor) {
        Out::to_cbor(object, bytes);
    } else if (syntax == Syntax::lines) {
        for (const auto& [name, value] : object.items()) {
            std::string text = value.is_string() ? value.get<std::string>() : value.dump();
            // JSON has no infinity.
            text = value == HUGE_VAL ? "inf" : text;
            bytes += fmt::format("{} {}\n", name, text.substr(0, text.find('\n')));
        }
    } else {
        bytes = object.dump(syntax == Syntax::json ? -1 : 1) + '\n';
    }
    return bytes;
} catch (const Out::type_error&) {
    throw InputError{"it has text that is not UTF-8, which JSON cannot hold"};
}

In decode(Syntax syntax, std::string_view bytes, const Out& defaults) try {
    if (syntax != Syntax::lines) {
        return syntax == Syntax::cbor ? In::from_cbor(bytes) : In::parse(bytes);
    }
    // Lines do not say which values are texts, but the defaults do.
    In object = defaults;
    for (Scanner lines{bytes}; !lines.done(); lines.take_char()) {
        In& value = object[lines.take_while([](char c) { return !is_space(c); })];
        lines.take(" ");
        const std::string_view text = lines.take_while([](char c) { return c != '\n'; });
        const In literal = text == "inf" ? In(HUGE_VAL) : In::parse(text, nullptr, false);
        value = value.is_string() ? In(text) : literal;
    }
    return object;
} catch (const In::exception&) {
    throw InputError{"it is cut short or malformed: not a whole {} object",
                     syntax == Syntax::cbor ? "CBOR" : "JSON"};
}

} // namespace tessera::saved
