#include "rules/files/sections.hpp"

#include "rules/formulas/drawn_icons.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tessera::rule_files {
namespace {

/// The numbers that a line starts with. Remarks may follow them.
std::vector<std::int64_t> leading_numbers(std::string_view text) {
    std::vector<std::int64_t> numbers;
    Scanner scanner{text};
    for (scanner.skip_spaces(); is_digit(scanner.peek());
         scanner.take_while([](char c) { return is_space(c) || c == ','; })) {
        numbers.push_back(*scanner.take_unsigned());
    }
    return numbers;
}

/// `amount` of the way from one triple of red, green and blue to another.
Rgb colour_between(const std::int64_t* from, const std::int64_t* to, double amount) {
    Rgb colour = 0;
    for (int channel = 0; channel < 3; ++channel) {
        const double level =
            std::lerp(static_cast<double>(from[channel]), static_cast<double>(to[channel]), amount);
        colour = colour << 8U | static_cast<Rgb>(std::lround(std::min(level, 255.0)));
    }
    return colour;
}

/// An XPM colour: `#RRGGBB` or `#RRRRGGGGBBBB`. Anything else, such as `None`, is see-through.
Rgb xpm_colour(std::string_view text) {
    const std::string_view digits =
        trimmed(text.substr(std::min(text.find('#'), text.size() - 1) + 1));
    Rgb colour = 0;
    for (std::size_t at = 0; (digits.size() == 6 || digits.size() == 12) && at < digits.size();
         at += digits.size() / 3) {
        std::uint8_t level = 0;
        std::from_chars(digits.data() + at, digits.data() + at + 2, level, 16);
        colour = colour << 8U | level;
    }
    return colour;
}

/// One XPM picture, from its strings without their quotes. Empty if it is damaged.
StateIcons read_xpm(std::span<const std::string_view> strings, int states) {
    const std::vector<std::int64_t> header = leading_numbers(strings.empty() ? "" : strings[0]);
    constexpr std::int64_t largest_side = 31;
    if (header.size() < 4 || header[0] < 1 || header[0] > largest_side || header[3] < 1 ||
        header[3] > 2 || header[2] >= std::ssize(strings) ||
        header[1] >= std::ssize(strings) - header[2]) {
        return {};
    }
    const auto [side, colour_count, digits] =
        std::array{static_cast<std::size_t>(header[0]), static_cast<std::size_t>(header[2]),
                   static_cast<std::size_t>(header[3])};
    StateIcons icons{.side = static_cast<int>(side)};
    std::map<std::string_view, Rgb> colours;
    for (const std::string_view entry : strings.subspan(1, colour_count)) {
        const Rgb colour = colours[entry.substr(0, digits)] =
            entry.size() > digits ? xpm_colour(entry.substr(digits)) : 0;
        icons.tinted = icons.tinted && colour == (colour & 0xFFU) * 0x010101U;
    }
    const auto count =
        static_cast<std::size_t>(std::min<std::int64_t>(header[1] / header[0], states - 1));
    for (const std::string_view row : strings.subspan(1 + colour_count, count * side)) {
        for (std::size_t x = 0; x < side; ++x) {
            icons.pixels.push_back(colours[row.substr(std::min(x * digits, row.size()), digits)]);
        }
    }
    return icons;
}

/// The icons that a file may ask for by name. Hexagons are left to the hexagonal grid.
StateIcons named_icons(std::string_view name, int states) {
    StateIcons icons;
    if (name == "circles") {
        add_icon(icons, [](double x, double y) { return 15 - std::hypot(x, y); });
    } else if (name == "diamonds") {
        add_icon(icons, [](double x, double y) { return 15.5 - std::abs(x) - std::abs(y); });
    } else if (name == "triangles" && states == 4) {
        add_icon(icons, [](double x, double y) { return y - x; });
        add_icon(icons, [](double x, double y) { return x - y; });
        add_icon(icons, [](double x, double y) { return std::abs(x - y); });
    }
    return icons;
}

} // namespace

std::map<int, std::string> read_names(const Section& section, int states) {
    std::map<int, std::string> names;
    for (const Line& line : section.lines) {
        Scanner scanner{line.text};
        if (const std::int64_t state = scanner.take_unsigned().value_or(states);
            state < states && !scanner.done()) {
            names[static_cast<int>(state)] = trimmed(scanner.rest());
        }
    }
    return names;
}

std::map<int, Rgb> read_colours(const Section& section, int states) {
    std::map<int, Rgb> colours;
    for (const Line& line : section.lines) {
        // The older .colors files label their lines.
        const std::size_t equals =
            is_digit(line.text.front()) ? std::string_view::npos : line.text.find('=');
        const std::vector<std::int64_t> numbers = leading_numbers(line.text.substr(equals + 1));
        if (numbers.size() >= 6) {
            for (int state = 1; state < states; ++state) {
                colours[state] = colour_between(numbers.data(), &numbers[3],
                                                (state - 1.0) / std::max(states - 2, 1));
            }
        } else if (numbers.size() >= 4 && numbers[0] < states) {
            colours[static_cast<int>(numbers[0])] = colour_between(&numbers[1], &numbers[1], 0);
        }
    }
    return colours;
}

StateIcons read_icons(const Section& section, int states) {
    std::vector<std::vector<std::string_view>> pictures;
    std::string name;
    for (const Line& line : section.lines) {
        if (line.text == "XPM") {
            pictures.emplace_back();
        } else if (line.text.starts_with('"') && !pictures.empty()) {
            pictures.back().push_back(line.text.substr(1, line.text.find('"', 1) - 1));
        } else if (is_letter(line.text.front())) {
            name = to_lower(line.text);
        }
    }
    StateIcons largest = named_icons(name, states);
    for (const std::vector<std::string_view>& strings : pictures) {
        if (StateIcons icons = read_xpm(strings, states);
            icons.count() > 0 && icons.side > largest.side) {
            largest = std::move(icons);
        }
    }
    return largest;
}

} // namespace tessera::rule_files
