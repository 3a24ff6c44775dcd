#include "formats/viewer_script/viewer_script.hpp"

#include "formats/text/lines.hpp"

#include <cmath>
#include <cstdlib>

namespace tessera {
namespace {

bool parts_script_words(char c) {
    return is_space(c) || c == '{' || c == '}';
}

/// From the start of one part of a text to the end of a later one.
std::string_view spanning(std::string_view first, std::string_view last) {
    return {&first.front(), static_cast<std::size_t>(last.data() - first.data()) + last.size()};
}

std::string_view take_script_word(Scanner& scanner) {
    scanner.take_while(parts_script_words);
    return scanner.take_while([](char c) { return !parts_script_words(c); });
}

/// A string goes on to the next word that ends in a quote.
std::string_view take_word_or_string(Scanner& scanner) {
    std::string_view word = take_script_word(scanner);
    while (word.starts_with('"') && (word.size() == 1 || !word.ends_with('"')) && !scanner.done()) {
        word = spanning(word, take_script_word(scanner));
    }
    return word;
}

/// Commands are in capitals, as are a few of the words that follow them.
bool looks_like_command(std::string_view word) {
    constexpr auto arguments = std::to_array<std::string_view>(
        {"OFF", "ON", "EVERY", "FIXED", "INITIAL", "RANDCELLS", "XT", "YT", "IDENTITY", "FLIP",
         "FLIPX", "FLIPY", "SWAPXY", "SWAPXYFLIP", "RCW", "RCCW"});
    return is_letter(word.front()) && std::ranges::count(arguments, word) == 0 &&
           std::ranges::all_of(word, [](char c) { return is_digit(c) || (c >= 'A' && c <= 'Z'); });
}

/// How many words belong to a command, whatever they look like.
std::size_t fixed_word_count(std::string_view name) {
    if (name == "RLE" || name == "COLOR" || name == "COLOUR") {
        return 2;
    }
    return name == "PASTE" || name == "PASTEMODE" || name == "THEME" || name == "RECIPE" ? 1 : 0;
}

std::optional<double> as_script_number(std::string_view word) {
    const std::string whole{word};
    char* end = nullptr;
    double value = std::strtod(whole.c_str(), &end);
    if (*end == '/') {
        value /= std::strtod(end + 1, &end);
    }
    return !word.empty() && *end == '\0' && std::isfinite(value) ? std::optional{value}
                                                                 : std::nullopt;
}

} // namespace

std::string_view ViewerScript::Command::word(std::size_t index) const {
    return index < words.size() ? words[index] : std::string_view{};
}

std::optional<double> ViewerScript::Command::number(std::size_t index) const {
    return as_script_number(word(index));
}

std::optional<std::int64_t> ViewerScript::Command::integer(std::size_t index) const {
    Scanner scanner{word(index)};
    const std::optional<std::int64_t> value = scanner.take_signed();
    return scanner.done() ? value : std::nullopt;
}

ViewerScript::ViewerScript(std::span<const std::string> comments) {
    for (const std::string& line : comments) {
        text_ += line + '\n';
    }
    Scanner scanner{text_};
    while (!scanner.done()) {
        const std::string_view opening = take_script_word(scanner);
        if (opening != "[[") {
            continue;
        }
        commands_.push_back({.initial = commands_.empty() || commands_.back().initial});
        std::string_view word = take_word_or_string(scanner);
        for (; !word.empty() && word != "]]"; word = take_word_or_string(scanner)) {
            add_word(word);
        }
        blocks_.push_back(spanning(opening, word));
    }
}

void ViewerScript::add_word(std::string_view word) {
    Command& last = commands_.back();
    if (last.words.size() >= fixed_word_count(last.name) && looks_like_command(word) &&
        std::ranges::count(recipes_, word) == 0) {
        const bool initial = last.initial && word != "T" && word != "PAUSE" && word != "POI";
        commands_.push_back({word, {}, word, initial});
        return;
    }
    if (last.name == "RECIPE" && last.words.empty()) {
        recipes_.push_back(word);
    }
    last.words.push_back(word);
    // Text that stands alone in quotes is a message, and no part of the command before it.
    if (!word.starts_with('"') || (last.name == "LABEL" && !last.text.ends_with('"'))) {
        last.text = last.text.empty() ? word : spanning(last.text, word);
    } else {
        last.words.pop_back();
        const bool initial = last.initial;
        commands_.push_back({{}, {word}, word, initial});
    }
}

bool ViewerScript::is_in(std::span<const std::string> comments) {
    return std::ranges::any_of(
        comments, [](const std::string& line) { return line.find("[[") != std::string::npos; });
}

std::string ViewerScript::spelling(double number) {
    // Adding 0 drops the sign of a negative zero.
    return fmt::format("{}", std::round(number * 1000) / 1000 + 0.0);
}

void ViewerScript::replace(std::string_view part, std::string with) {
    replacements_.emplace_back(part, std::move(with));
}

std::vector<std::string> ViewerScript::comments() const {
    constexpr char removed = '\0';
    auto in_order = replacements_;
    std::ranges::sort(in_order, {}, [](const auto& change) { return change.first.data(); });
    std::string edited;
    std::string_view rest = text_;
    for (const auto& [part, with] : in_order) {
        const auto before = static_cast<std::size_t>(part.data() - rest.data());
        edited += rest.substr(0, before);
        edited += with.empty() ? std::string{removed} : with;
        rest.remove_prefix(before + part.size());
        rest.remove_prefix(with.empty() && rest.starts_with(' ') ? 1 : 0);
    }
    edited += rest;

    std::vector<std::string> lines;
    for (rest = edited; !rest.empty();) {
        std::string line{formats::take_line(rest)};
        if (std::erase(line, removed) == 0 ||
            (!trimmed(line).empty() && trimmed(line) != "[[ ]]")) {
            lines.push_back(std::move(line));
        }
    }
    return lines;
}

} // namespace tessera
