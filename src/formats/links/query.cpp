#include "formats/links/query.hpp"

#include "formats/text/lines.hpp"

#include <charconv>

namespace tessera::formats {
namespace {

constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (; !text.empty(); text.remove_prefix(1)) {
        unsigned char byte = 0;
        if (text.size() > 2 && text[0] == '%' &&
            std::from_chars(&text[1], &text[2] + 1, byte, 16).ptr == &text[2] + 1) {
            decoded += static_cast<char>(byte);
            text.remove_prefix(2);
        } else {
            decoded += text[0] == '+' ? ' ' : text[0];
        }
    }
    return decoded;
}

} // namespace

std::vector<std::pair<std::string_view, std::string>> query_pairs(std::string_view query) {
    std::vector<std::pair<std::string_view, std::string>> pairs;
    for (Scanner scanner{query}; !scanner.done(); scanner.take("&")) {
        scanner.take("amp;"); // As a page's source has it.
        const std::string_view pair = scanner.take_while([](char c) { return c != '&'; });
        if (const std::size_t equals = pair.find('='); equals != std::string_view::npos) {
            pairs.emplace_back(pair.substr(0, equals), percent_decoded(pair.substr(equals + 1)));
        }
    }
    return pairs;
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char c : text) {
        if (is_letter(c) || is_digit(c) || c == '-' || c == '_') {
            encoded += c;
        } else {
            encoded += fmt::format("%{:02X}", static_cast<unsigned char>(c));
        }
    }
    return encoded;
}

std::string to_base64(std::string_view bytes) {
    std::string digits;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char byte : bytes) {
        bits = bits << 8U | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) {
            digits += base64_digits[bits >> (count - 6) & 63U];
        }
    }
    return count > 0 ? digits + base64_digits[bits << (6 - count) & 63U] : digits;
}

std::string from_base64(std::string_view digits) {
    std::string bytes;
    std::size_t bits = 0;
    unsigned count = 0;
    for (; !digits.empty(); digits.remove_prefix(1)) {
        if (is_space(digits[0]) || digits[0] == '=') {
            continue;
        }
        const std::size_t value = base64_digits.find(digits[0]);
        if (value == std::string_view::npos) {
            throw InputError{"{} is no part of URL-safe base 64; copy the link again",
                             quoted_character(digits)};
        }
        bits = bits << 6U | value;
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count & 255U);
        }
    }
    return bytes;
}

} // namespace tessera::formats
