#include "analysis/search/search_file.hpp"

#include "rules/rule_text.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

#include <nlohmann/json.hpp>

namespace tessera {
namespace {

using Json = nlohmann::json;

constexpr std::size_t max_search_file_bytes = std::size_t{1} << 30U;

const Json& field(const Json& object, const std::string& name, Json::value_t type) {
    const auto found = object.find(name);
    if (found == object.end() || found->type() != type) {
        throw InputError{"\"{}\" is missing, or is not a JSON {}", name, Json(type).type_name()};
    }
    return *found;
}

std::string text_field(const Json& object, const std::string& name) {
    return field(object, name, Json::value_t::string).get<std::string>();
}

std::int64_t count_field(const Json& object, const std::string& name) {
    const auto count = field(object, name, Json::value_t::number_unsigned).get<std::uint64_t>();
    if (count > max_soup_number) {
        throw InputError{"\"{}\" is impossibly large", name};
    }
    return static_cast<std::int64_t>(count);
}

std::vector<SoupNumber> soup_list(const Json& object, const std::string& name,
                                  const SoupTally& tally) {
    std::vector<SoupNumber> soups;
    for (const Json& soup : field(object, name, Json::value_t::array)) {
        const SoupNumber number = soup.is_number_unsigned() ? soup.get<SoupNumber>() : -1;
        const auto holds = [&](SoupRange range) {
            return number >= range.first && number < range.end();
        };
        if (std::ranges::none_of(tally.ranges, holds) ||
            (!soups.empty() && number <= soups.back())) {
            throw InputError{"\"{}\" does not list soups of this search in order", name};
        }
        soups.push_back(number);
    }
    return soups;
}

SoupTally tally_from(const Json& json) {
    SoupTally tally;
    for (const Json& range : field(json, "ranges", Json::value_t::array)) {
        if (const std::int64_t count = count_field(range, "soups"); count > 0) {
            tally.add(SoupTally{.ranges = {{count_field(range, "first"), count}}});
        }
    }
    const Json& counts = field(json, "census", Json::value_t::object);
    const Json& samples = field(json, "samples", Json::value_t::object);
    std::int64_t uncounted = count_field(json, "objects");
    for (auto find = counts.begin(); find != counts.end() && uncounted >= 0; ++find) {
        const std::int64_t count = count_field(counts, find.key());
        tally.finds[find.key()] = {count, soup_list(samples, find.key(), tally)};
        uncounted -= count;
    }
    tally.unresolved = {count_field(json, "unresolved"),
                        soup_list(json, "unresolved_soups", tally)};
    if (uncounted != 0 || tally.soups() != count_field(json, "soups")) {
        throw InputError{"its counts do not add up to its totals"};
    }
    return tally;
}

SearchRecord record_from(const Json& json) {
    if (!json.is_object()) {
        throw InputError{"it is not a whole JSON object"};
    }
    SearchRecord record{{parse_rule(text_field(json, "rule")).rule, text_field(json, "seed"),
                         parse_symmetry(text_field(json, "symmetry"))}};
    if (const std::int64_t version = count_field(json, "version");
        version != SearchRecord::version) {
        throw InputError{"it has version {}, and this program counts as version {} does", version,
                         SearchRecord::version};
    }
    record.tally = tally_from(json);
    const Json seconds = json.value("seconds", Json{});
    record.seconds = seconds.is_number() ? seconds.get<double>() : 0;
    return record;
}

} // namespace

std::string to_json(const SearchRecord& record) {
    using Ordered = nlohmann::ordered_json;
    const SoupTally& tally = record.tally;
    Ordered ranges = Ordered::array();
    for (const auto& [first, count] : tally.ranges) {
        ranges.push_back({{"first", first}, {"soups", count}});
    }
    // Appended directly, because an ordered object searches all its keys for each new one.
    Ordered::object_t counts;
    Ordered::object_t samples;
    for (const auto& [apgcode, occurrences] : tally.ranking()) {
        counts.emplace_back(apgcode, occurrences.count);
        samples.emplace_back(apgcode, occurrences.soups);
    }
    const Ordered json{{"version", SearchRecord::version},
                       {"rule", to_string(record.series.rule)},
                       {"symmetry", record.series.symmetry.name},
                       {"seed", record.series.seed},
                       {"ranges", ranges},
                       {"soups", tally.soups()},
                       {"objects", tally.objects()},
                       {"unresolved", tally.unresolved.count},
                       {"explosive", tally.explosive()},
                       {"seconds", record.seconds},
                       {"soups_per_second", record.soups_per_second()},
                       {"census", counts},
                       {"samples", samples},
                       {"unresolved_soups", tally.unresolved.soups}};
    try {
        return json.dump() + '\n';
    } catch (const Ordered::type_error&) {
        throw InputError{"the seed is not UTF-8 text, so JSON cannot hold it"};
    }
}

SearchRecord read_search(std::string_view json) {
    return record_from(Json::parse(json, nullptr, false));
}

SearchRecord load_search(const std::filesystem::path& path) {
    const std::string text = read_file(path, max_search_file_bytes);
    try {
        return read_search(text);
    } catch (const InputError& error) {
        throw InputError{"{}: not the result of a soup search: {}", path.string(), error.what()};
    }
}

} // namespace tessera
