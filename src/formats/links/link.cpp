#include "formats/links/link.hpp"

#include "formats/imports/imports.hpp"
#include "formats/links/query.hpp"
#include "formats/rule_search.hpp"
#include "formats/text/gzip.hpp"
#include "formats/zip/zip_archive.hpp"
#include "platform/environment.hpp"
#include "support/counts.hpp"

#include <algorithm>
#include <array>

namespace tessera {
namespace {

constexpr std::array<std::string_view, 2> game_names{"2048", "slide"};

std::string_view fragment_of(std::string_view address) {
    return trimmed(address.substr(address.find('#') + 1));
}

Link::Game game_named(std::string_view name) {
    for (const Link::Game game : {Link::Game::twenty48, Link::Game::slide}) {
        if (to_lower(name) == game_names.at(static_cast<std::size_t>(game))) {
            return game;
        }
    }
    throw InputError{"{} is neither 2048 nor slide", quoted_excerpt(name)};
}

std::string checked_text(std::string text) {
    if (text.size() > Link::most_unpacked_bytes) {
        throw InputError{"it is past the size limit of {} MiB; ask for the file instead",
                         Link::most_unpacked_bytes >> 20U};
    }
    // Each of these would be unpacked a second time, under the limits of a file.
    if (formats::is_gzip(text) || formats::is_zip(text) || formats::is_png(text)) {
        throw InputError{"it holds a packed file, and not the text of a pattern"};
    }
    return text;
}

void read_link_key(std::string_view key, const std::string& value, Link& link) {
    if (key == "pattern") {
        link.pattern = checked_text(value);
    } else if (key == "z") {
        link.pattern =
            checked_text(formats::inflated(formats::from_base64(value), Link::most_unpacked_bytes));
    } else if (key == "rule") {
        link.rule = value;
    } else if (key == "generation") {
        link.generation = parse_count(value, 0, max_generation);
    } else if (key == "game") {
        link.game = game_named(value);
    } else if (key == "deal") {
        link.deal = value;
    } else if (key == "embed") {
        link.embed = value == "1";
    }
}

} // namespace

bool is_link(std::string_view text) {
    text = trimmed(text);
    const std::size_t first_word = text.find_first_of(" \t\r\n");
    if (text.find('#') >= first_word) {
        return false;
    }
    constexpr std::array<std::string_view, 7> keys{"pattern", "z",    "rule", "generation",
                                                   "game",    "deal", "embed"};
    // Mail breaks long lines, but otherwise several lines are a pattern that starts with a comment.
    const bool one_line = text.find('\n') == std::string_view::npos;
    return std::ranges::any_of(
        formats::query_pairs(fragment_of(text.substr(0, first_word))), [&](const auto& pair) {
            return one_line ? std::ranges::count(keys, pair.first) > 0 : pair.first == "z";
        });
}

Link read_link(std::string_view text) {
    Link link;
    for (const auto& [key, value] : formats::query_pairs(fragment_of(text))) {
        try {
            read_link_key(key, value, link);
        } catch (const InputError& error) {
            throw InputError{"the link's \"{}\": {}", key, error.what()};
        }
    }
    if (!link.deal.empty() && !link.game) {
        throw InputError{"the link has a deal but no game; add game=2048 or game=slide"};
    }
    return link;
}

LoadedPattern world_of(const Link& link) {
    Overrides overrides = with_marks;
    RuleText named;
    if (const std::string_view rule = trimmed(link.rule); !rule.empty()) {
        // A suffix alone, such as `:T64,48`, keeps the pattern's rule.
        const bool suffix_only = rule.starts_with(':');
        try {
            named = find_rule(fmt::format("{}{}", suffix_only ? "B3/S23" : "", rule));
        } catch (const InputError& error) {
            throw InputError{"the link's \"rule\": {}", error.what()};
        }
        overrides.rule = suffix_only ? std::nullopt : std::optional{named.rule};
        overrides.grid = [&](const Grid& written) { return named.grid.value_or(written); };
    }
    if (link.pattern.empty()) {
        return {{.rule = named.rule, .grid = named.grid.value_or(Grid{})}};
    }
    return read_pattern(link.pattern, "the link's pattern", overrides);
}

std::string write_link(const Link& link) {
    std::string query;
    const auto add = [&](std::string_view key, std::string_view value) {
        if (!value.empty()) {
            query += fmt::format("{}{}={}", query.empty() ? "" : "&", key,
                                 formats::percent_encoded(value));
        }
    };
    add("embed", link.embed ? "1" : "");
    add("game", link.game ? game_names.at(static_cast<std::size_t>(*link.game)) : "");
    add("deal", link.deal);
    add("rule", link.rule);
    add("generation", link.generation ? std::to_string(*link.generation) : "");
    add("z", link.pattern.empty() ? "" : formats::to_base64(formats::deflated(link.pattern)));
    const std::string site = platform::environment_variable("TESSERA_SITE").value_or("");
    return fmt::format("{}#{}", site.substr(0, site.find('#')), query);
}

std::optional<std::string> link_to(const Pattern& pattern) {
    Link link;
    try {
        link.pattern = write_pattern(pattern, format_for_size(pattern.cells));
    } catch (const InputError&) {
        return std::nullopt;
    }
    if (link.pattern.size() > Link::most_unpacked_bytes) {
        return std::nullopt;
    }
    std::string text = write_link(link);
    return text.size() <= Link::most_characters ? std::optional{std::move(text)} : std::nullopt;
}

std::string_view notice_on_copying(std::string_view link) {
    return link.starts_with('#') ? "Copied a link. It opens when it is pasted into Tessera, or put "
                                   "after the address of a Tessera page."
                                 : "Copied a link.";
}

} // namespace tessera
