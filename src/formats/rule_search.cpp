#include "formats/rule_search.hpp"

#include "formats/file_names.hpp"
#include "formats/limits.hpp"
#include "formats/text/encoding.hpp"
#include "formats/zip/archives.hpp"
#include "formats/zip/zip_archive.hpp"
#include "platform/folders.hpp"
#include "rules/rule_names.hpp"
#include "support/files.hpp"
#include "support/scanner.hpp"

#include <fmt/ranges.h>

#include <mutex>
#include <set>

namespace tessera {
namespace {

namespace fs = std::filesystem;

struct AddedFolders {
    std::mutex mutex;
    std::vector<fs::path> paths;
};

AddedFolders& added_folders() {
    static AddedFolders folders;
    return folders;
}

/// Those that were added, and the user's own.
std::vector<fs::path> chosen_folders() {
    const std::scoped_lock lock{added_folders().mutex};
    std::vector<fs::path> folders = added_folders().paths;
    folders.push_back(user_rule_folder());
    return folders;
}

/// Empty if the folder cannot be read.
std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; entry != fs::directory_iterator{};
         entry.increment(error)) {
        files.push_back(entry->path());
    }
    return files;
}

std::optional<RuleFileText> text_in(const RulePlace& place, const std::string& file) {
    const std::optional<std::string> bytes = place.read(file);
    const std::string source = (fs::path{place.label} / file).string();
    try {
        return bytes ? std::optional{RuleFileText{formats::decode_text(*bytes), source}}
                     : std::nullopt;
    } catch (const InputError& error) {
        throw InputError{"{}: {}", source, error.what()};
    }
}

/// A bare table or tree, with the colours beside it, as a rule file.
std::optional<RuleFileText> bare_file_in(const RulePlace& place, const std::string& name) {
    for (const auto& [extension, heading] : {std::pair{".table", "@TABLE"}, {".tree", "@TREE"}}) {
        if (std::optional<RuleFileText> file = text_in(place, name + extension)) {
            file->text.insert(0, fmt::format("@RULE {}\n{}\n", name, heading));
            file->first_line -= 2;
            if (const std::optional<RuleFileText> colours = text_in(place, name + ".colors")) {
                file->borrow_style({"@COLORS\n" + colours->text});
            }
            return file;
        }
    }
    return std::nullopt;
}

std::optional<RuleFileText> rule_file_in(const RulePlace& place, const std::string& name) {
    const std::optional<RuleFileText> whole = text_in(place, name + ".rule");
    if (!whole) {
        return bare_file_in(place, name);
    }
    for (RuleFileText& file : rule_files_in(whole->text, whole->source)) {
        if (to_lower(file.name()) == to_lower(name)) {
            return file.defines_rule() ? std::optional{std::move(file)} : std::nullopt;
        }
    }
    throw InputError{"{}:1: a rule file of this name must start with @RULE {}", whole->source,
                     name};
}

std::optional<Rule> rule_in(const std::vector<RulePlace>& places, const std::string& name) {
    for (const RulePlace& place : places) {
        std::optional<RuleFileText> file = rule_file_in(place, name);
        if (!file) {
            continue;
        }
        if (const std::size_t hyphen = name.rfind('-'); hyphen != std::string::npos) {
            file->borrow_style(
                text_in(place, name.substr(0, hyphen) + "-shared.rule").value_or(RuleFileText{}));
        }
        return read_rule_file(*file);
    }
    return std::nullopt;
}

/// A rule string's grid alone.
RuleText with_suffix_of(std::string_view text, Rule rule) {
    const std::size_t colon = text.find(':');
    return {std::move(rule), colon != std::string_view::npos
                                 ? parse_rule("B3/S23" + std::string{text.substr(colon)}).grid
                                 : std::nullopt};
}

std::optional<RuleText> parsed_if_valid(std::string_view text) {
    try {
        return parse_rule(text);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

RuleText search_folders(std::string_view text, const std::string& name, const NearbyRules& nearby,
                        const std::optional<RuleText>& built_in) {
    std::vector<RulePlace> places = nearby.beside;
    std::ranges::transform(chosen_folders(), std::back_inserter(places), rule_folder);
    if (const NamedRule* named = rule_named(name);
        !built_in || (named != nullptr && named->borrowed)) {
        std::ranges::transform(platform::golly_rule_folders(), std::back_inserter(places),
                               rule_folder);
    }
    if (std::optional<Rule> rule = rule_in(places, name)) {
        return with_suffix_of(text, *std::move(rule));
    }
    try {
        return built_in ? *built_in : parse_rule(text);
    } catch (const UnknownRule&) {
        std::vector<std::string> labels;
        std::ranges::transform(places, std::back_inserter(labels), &RulePlace::label);
        const std::string suggested = suggested_names(name);
        throw UnknownRule{"{}: no rule has this name{} .rule file is not in {}; put it in one of "
                          "those, or write a rule such as B3/S23",
                          quoted_excerpt(name),
                          suggested.empty() ? ", and its" : suggested + " Its",
                          fmt::join(labels, ", ")};
    }
}

bool is_zip_name(const fs::path& path) {
    return to_lower(path.extension().string()) == ".zip";
}

/// Without a file `inside`, the zip must hold one rule.
Rule rule_in_zip(const PathInZip& path) {
    const std::string label = path.archive.string();
    const std::string bytes = read_file(path.archive, limits::file_bytes);
    const formats::ZipArchive archive{bytes};
    const std::set<std::string> names = archive.rule_names();
    if (path.inside.empty() && names.size() > 1) {
        throw InputError{"{0} holds {1} rules; choose one, as in {0}/{2}.rule, from: {3}", label,
                         names.size(), *names.begin(), fmt::join(names, ", ")};
    }
    const std::string name = path.inside.empty() && !names.empty()
                                 ? *names.begin()
                                 : fs::path{path.inside}.stem().string();
    if (std::optional<Rule> rule = rule_in({archive.rules(label)}, name)) {
        return *std::move(rule);
    }
    throw InputError{"{} holds no table or tree{}", label,
                     name.empty() ? "" : " for " + quoted_excerpt(name)};
}

Rule rule_at(const fs::path& path) {
    if (const std::optional<PathInZip> zipped = split_at_zip(path)) {
        return rule_in_zip(*zipped);
    }
    return is_zip_name(path) ? rule_in_zip({path}) : read_rule_file(rule_files_at(path).front());
}

} // namespace

RulePlace folder_of(const fs::path& file) {
    return rule_folder(file.has_parent_path() ? file.parent_path() : ".");
}

RulePlace rule_folder(const fs::path& folder) {
    return {folder.string(), [folder](const std::string& file) -> std::optional<std::string> {
                std::error_code error;
                fs::path found = folder / file;
                for (const fs::path& other :
                     fs::exists(found, error) ? std::vector<fs::path>{} : files_in(folder)) {
                    found = to_lower(other.filename().string()) == to_lower(file) ? other : found;
                }
                return fs::is_regular_file(found, error)
                           ? std::optional{read_file(found, limits::rule_file_bytes)}
                           : std::nullopt;
            }};
}

RuleText find_rule(std::string_view text, const NearbyRules& nearby) {
    const std::string name{trimmed(text.substr(0, text.find(':')))};
    for (const RuleFileText& file : nearby.embedded) {
        if (to_lower(file.name()) == to_lower(name) && file.defines_rule()) {
            return with_suffix_of(text, read_rule_file(file));
        }
    }
    // Only a plain name is looked for, so no pattern can point at a file elsewhere.
    if (nearby.alone || name.empty() || name.find_first_of("/\\") != std::string::npos) {
        return parse_rule(text);
    }
    // A notation means the same everywhere, but somebody's Maze.rule is not the preset Maze.
    const std::optional<RuleText> built_in = parsed_if_valid(text);
    if (built_in &&
        (name_key(name) == "life" || (!built_in->rule.table && rule_named(name) == nullptr))) {
        return *built_in;
    }
    return search_folders(text, name, nearby, built_in);
}

RuleText find_typed_rule(std::string_view text, const NearbyRules& nearby) {
    // A path may have colons of its own, so only its extension says where a grid's suffix starts.
    for (const std::size_t end : {text.size(), std::min(text.rfind(':'), text.size())}) {
        const fs::path path = trimmed(text.substr(0, end));
        if (formats::has_rule_extension(path) || is_zip_name(path)) {
            return with_suffix_of(text.substr(end), rule_at(path));
        }
    }
    return find_rule(text, nearby);
}

void add_rule_folder(const fs::path& folder) {
    if (std::error_code error; !fs::is_directory(folder, error)) {
        throw InputError{"{} is not a folder", folder.string()};
    }
    const std::scoped_lock lock{added_folders().mutex};
    added_folders().paths.push_back(folder);
}

fs::path user_rule_folder() {
    return platform::data_folder() / "rules";
}

std::vector<std::string> installed_rule_names() {
    std::set<std::string> names;
    for (const fs::path& folder : chosen_folders()) {
        for (const fs::path& file : files_in(folder)) {
            if (formats::names_rule(file)) {
                names.insert(file.stem().string());
            }
        }
    }
    return {names.begin(), names.end()};
}

std::vector<RuleFileText> rule_files_at(const fs::path& path) {
    if (!formats::has_rule_extension(path)) {
        return {};
    }
    const RulePlace folder = folder_of(path);
    const RulePlace itself{folder.label, [&](const std::string& /*file*/) {
                               return read_file(path, limits::rule_file_bytes);
                           }};
    std::vector<RuleFileText> files =
        rule_files_in(text_in(itself, path.filename().string())->text, path.string());
    if (files.empty()) {
        files.push_back(
            bare_file_in(folder, path.stem().string()).value_or(RuleFileText{{}, path.string()}));
    }
    return files;
}

Rule install_rule(const RuleFileText& file) {
    Rule rule = read_rule_file(file);
    create_private_folder(user_rule_folder());
    std::error_code error;
    const fs::path path = user_rule_folder() / (std::string{file.name()} + ".rule");
    if (fs::exists(path, error)) {
        if (const std::string former = read_file(path, limits::rule_file_bytes);
            former != file.text) {
            int version = 1;
            const auto kept = [&] { return fmt::format("{}.{}.old", path.string(), version); };
            while (fs::exists(kept(), error)) {
                ++version;
            }
            write_file(kept(), former);
        }
    }
    write_file(path, file.text);
    return rule;
}

} // namespace tessera
