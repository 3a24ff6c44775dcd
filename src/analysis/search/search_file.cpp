#include "analysis/search/search_file.hpp"

#include "rules/rule_text.hpp"
#include "support/files.hpp"
#include "support/saved_fields.hpp"

namespace tessera::saved {

inline void fields(const Fields& field, SoupRange& range) {
    field("first", range.first, SoupNumber{0}, max_soup_number);
    field("soups", range.count, SoupNumber{0}, max_soup_number);
}

inline SoupTally tally_of(const std::vector<SoupRange>& ranges) {
    SoupTally tally;
    for (const SoupRange& range : ranges) {
        if (range.count > 0) {
            tally.add(SoupTally{.ranges = {range}});
        }
    }
    return tally;
}

/// By apgcode, the most common first.
template <class Part>
void finds(const Fields& field, const char* name, SoupTally& tally, Part Occurrences::* part) {
    if (field.reading()) {
        const Fields each{field.at(name)};
        for (const auto& find : field.at("census").items()) {
            each(find.key().c_str(), tally.finds[find.key()].*part);
        }
    } else {
        Out all;
        const Fields each{all};
        for (const auto& [apgcode, occurrences] : tally.ranking()) {
            each.put(apgcode, occurrences.*part);
        }
        field.put(name, std::move(all));
    }
}

inline void require_sound(const Occurrences& some, std::string_view name, const SoupTally& tally) {
    const auto is_counted = [&](SoupNumber soup) {
        return soup <= 2 * max_soup_number && tally.missing_from({soup, 1}).empty();
    };
    if (some.count < 0 || !std::ranges::all_of(some.soups, is_counted) ||
        std::ranges::adjacent_find(some.soups, std::greater_equal{}) != some.soups.end()) {
        throw InputError{"\"{}\" does not list soups of this search in order", name};
    }
}

inline void fields(const Fields& field, SearchRecord& record) {
    auto& [series, tally, seconds, counts_growth] = record;
    int version = SearchRecord::version;
    field("version", version);
    if (version != SearchRecord::version) {
        throw InputError{"it has version {}, and this program counts as version {} does", version,
                         SearchRecord::version};
    }
    field.converted(
        "rule", series.rule, [](const Rule& rule) { return to_string(rule); },
        [](std::string_view text) { return parse_rule(text).rule; });
    field.converted("symmetry", series.symmetry, &Symmetry::name, parse_symmetry);
    field("seed", series.seed);
    std::int64_t soups = tally.soups();
    std::int64_t objects = tally.objects();
    field.converted<std::vector<SoupRange>>("ranges", tally, &SoupTally::ranges, tally_of);
    field("soups", soups);
    field("objects", objects, std::int64_t{0}, max_soup_number);
    field("unresolved", tally.unresolved.count, std::int64_t{0}, max_soup_number);
    bool knew_growth = counts_growth && !field.reading();
    field.optional("counts_growth", knew_growth);
    counts_growth = knew_growth || tally.unresolved.count == 0;
    field.put("explosive", tally.explosive());
    field.optional("seconds", seconds);
    field.put("soups_per_second", record.soups_per_second());
    finds(field, "census", tally, &Occurrences::count);
    finds(field, "samples", tally, &Occurrences::soups);
    field("unresolved_soups", tally.unresolved.soups);
    if (!field.reading()) {
        return;
    }
    for (auto find = tally.finds.begin(); find != tally.finds.end() && objects >= 0; ++find) {
        require_sound(find->second, find->first, tally);
        objects -= find->second.count;
    }
    require_sound(tally.unresolved, "unresolved_soups", tally);
    if (objects != 0 || soups != tally.soups()) {
        throw InputError{"its counts do not add up to its totals"};
    }
}

} // namespace tessera::saved

namespace tessera {

std::string to_json(const SearchRecord& record) try {
    return encode(saved::Syntax::json, record);
} catch (const InputError&) {
    throw InputError{"the seed is not UTF-8 text, so JSON cannot hold it"};
}

SearchRecord read_search(std::string_view json) {
    return saved::read<SearchRecord>(saved::Syntax::json, json);
}

SearchRecord load_search(const std::filesystem::path& path) {
    constexpr std::size_t max_bytes = std::size_t{1} << 30U;
    const std::string text = read_file(path, max_bytes);
    try {
        return read_search(text);
    } catch (const InputError& error) {
        throw InputError{"{}: not the result of a soup search: {}", path.string(), error.what()};
    }
}

} // namespace tessera
