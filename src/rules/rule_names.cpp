#include "rules/rule_names.hpp"

#include "rules/presets.hpp"
#include "support/embedded.hpp"
#include "support/scanner.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace tessera {

namespace embedded {
std::span<const EmbeddedFile> rule_name_files();
} // namespace embedded

namespace {

std::vector<NamedRule> read_named_rules() {
    std::vector<NamedRule> rules;
    for (const Preset& preset : presets()) {
        rules.push_back({preset.name, preset.rule});
    }
    bool borrowed = false;
    for (Scanner file{embedded::rule_name_files().front().contents}; !file.done();
         file.skip_spaces()) {
        const std::string_view line = trimmed(file.take_while([](char c) { return c != '\n'; }));
        borrowed |= line == "[LifeViewer]";
        if (const std::size_t equals = line.find(" = ");
            equals != std::string_view::npos && !line.starts_with('#')) {
            rules.push_back({line.substr(0, equals), line.substr(equals + 3), borrowed});
        }
    }
    return rules;
}

/// Those of one key are in the order of named_rules.
const std::multimap<std::string, const NamedRule*>& rules_by_key() {
    static const auto index = [] {
        std::multimap<std::string, const NamedRule*> keyed;
        for (const NamedRule& named : named_rules()) {
            keyed.emplace(name_key(named.name), &named);
        }
        return keyed;
    }();
    return index;
}

/// How many letters must be added, dropped, changed or swapped with the next.
std::size_t typing_distance(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> last = row;
    for (std::size_t y = 1; y <= one.size(); ++y) {
        const std::vector<std::size_t> before_last = std::exchange(last, row);
        row[0] = y;
        for (std::size_t x = 1; x <= other.size(); ++x) {
            row[x] = std::min(
                {last[x] + 1, row[x - 1] + 1, last[x - 1] + (one[y - 1] == other[x - 1] ? 0 : 1)});
            if (x > 1 && y > 1 && one[y - 1] == other[x - 2] && one[y - 2] == other[x - 1]) {
                row[x] = std::min(row[x], before_last[x - 2] + 1);
            }
        }
    }
    return row.back();
}

/// The rules to which `rank` gives a place, from the lowest.
template <class Rank>
std::vector<const NamedRule*> ranked_names(Rank rank) {
    std::multimap<std::size_t, const NamedRule*> placed;
    for (const auto& [key, named] : rules_by_key()) {
        if (const std::optional<std::size_t> place = rank(key, *named)) {
            placed.emplace(2 * *place + (named->borrowed ? 1 : 0), named);
        }
    }
    std::vector<const NamedRule*> found;
    for (const auto& [place, named] : placed) {
        found.push_back(named);
    }
    return found;
}

std::vector<const NamedRule*> nearest_names(std::string_view unknown) {
    constexpr std::size_t longest = 40;
    const std::string wanted = name_key(unknown.substr(0, longest));
    return ranked_names([&](std::string_view key, const NamedRule& /*named*/) {
        const std::size_t most = (wanted.size() + 1) / 4;
        const std::size_t distance = typing_distance(wanted, key);
        return distance <= most || (most > 0 && key.starts_with(wanted)) ? std::optional{distance}
                                                                         : std::nullopt;
    });
}

} // namespace

std::span<const NamedRule> named_rules() {
    static const std::vector<NamedRule> rules = read_named_rules();
    return rules;
}

std::string name_key(std::string_view name) {
    constexpr std::string_view wrapping = " \t\"'`.,;_()";
    const auto in_word = [](char c) { return is_letter(c) || is_digit(c); };
    std::string key;
    // Marks between words are spelling, but those at either end make another name, as in Conway++.
    std::string marks;
    for (const char c : name) {
        // A colon starts a grid, unless it is part of a name.
        if (in_word(c) || c == '&' || c == ':') {
            key += key.empty() ? marks : "";
            key += c == '&' ? std::string{"and"} : std::string{to_lower(c)};
            marks.clear();
        } else if (wrapping.find(c) == std::string_view::npos) {
            marks += c;
        }
    }
    key += marks;
    return key;
}

const NamedRule* rule_named(std::string_view name) {
    name = trimmed(name);
    const auto [first, last] = rules_by_key().equal_range(name_key(name));
    const auto best = std::ranges::max_element(first, last, {}, [&](const auto& entry) {
        return std::pair{entry.second->name == name,
                         to_lower(entry.second->name) == to_lower(name)};
    });
    return best != last ? best->second : nullptr;
}

const NamedRule* name_of_rule(std::string_view spelling) {
    const auto found = std::ranges::find(named_rules(), spelling, &NamedRule::rule);
    return found != named_rules().end() ? &*found : nullptr;
}

std::vector<const NamedRule*> search_rule_names(std::string_view words) {
    const std::string wanted = name_key(words);
    const std::string spelling = to_lower(trimmed(words));
    const std::vector<const NamedRule*> found = ranked_names(
        [&](std::string_view key, const NamedRule& named) -> std::optional<std::size_t> {
            const std::string rule = to_lower(named.rule);
            if (key == wanted || rule == spelling) {
                return 0;
            }
            if (const std::size_t place = key.find(wanted); place != std::string_view::npos) {
                return place == 0 ? 1 : 2;
            }
            return rule.starts_with(spelling) ? std::optional<std::size_t>{3} : std::nullopt;
        });
    return found.empty() ? nearest_names(words) : found;
}

std::string suggested_names(std::string_view unknown) {
    const std::vector<const NamedRule*> near = nearest_names(unknown);
    const std::size_t count = std::min<std::size_t>(near.size(), 3);
    std::string words;
    for (std::size_t index = 0; index < count; ++index) {
        const char* const joint = index + 1 < count ? ", " : " or ";
        words += index == 0 ? "; did you mean " : joint;
        words += near[index]->name;
    }
    return count > 0 ? words + '?' : words;
}

} // namespace tessera
