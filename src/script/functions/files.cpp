// Files and folders.

#include "support/files.hpp"
#include "formats/file_names.hpp"
#include "formats/pattern_file.hpp"
#include "formats/rule_search.hpp"
#include "formats/text/gzip.hpp"
#include "formats/writers.hpp"
#include "platform/folders.hpp"
#include "script/algorithms.hpp"
#include "script/function.hpp"

#include <algorithm>
#include <array>

namespace tessera::script {
namespace {

namespace fs = std::filesystem;
using OptionalText = const std::optional<std::string>&;

Pattern pattern_at(Session& session, const fs::path& file) {
    LoadedPattern loaded = load_pattern(file, with_marks);
    for (const std::string& notice : loaded.notices) {
        session.host().complain(fmt::format("{}: {}", file.filename().string(), notice));
    }
    return std::move(loaded.pattern);
}

void open_pattern(Session& session, const std::string& name) {
    const fs::path file = session.resolved(name);
    if (const std::vector<RuleFileText> rules = rule_files_at(file); !rules.empty()) {
        Universe& universe = session.universe();
        universe.set_rule(install_rule(rules.front()), {});
        restart_steps(universe.setup, universe.rule());
        return;
    }
    if (const std::string kind = formats::inner_extension(file);
        kind == ".py" || kind == ".htm" || kind == ".html") {
        throw InputError{"{}: Tessera opens patterns, rules and Lua scripts, but no {} file", name,
                         kind};
    }
    Universe& universe = session.universe();
    universe.load(pattern_at(session, file));
    universe.setup.selection = {};
    restart_steps(universe.setup, universe.rule());
    session.layer().file = file;
    session.layer().name = file.filename().string();
    session.fit(universe.statistics().bounds);
}

Integers load(Session& session, const std::string& name) {
    const Pattern pattern = pattern_at(session, session.resolved(name));
    return array_of(pattern.cells, pattern.rule, pattern.cells.bounds().origin());
}

void save(Session& session, const std::string& name, const std::string& format) {
    constexpr std::array<std::string_view, 4> names{"rle", "mc", "rle.gz", "mc.gz"};
    const std::size_t place = place_among(format, names);
    const fs::path file = session.resolved(name);
    session.permissions().require_write(file);
    const Pattern pattern = session.universe().described_pattern();
    const std::string text =
        write_pattern(pattern, place % 2 == 0 ? Format::rle : Format::macrocell);
    write_file(file, place < 2 ? text : formats::gzip(text));
    session.layer().file = file;
    session.layer().name = file.filename().string();
}

void store(Session& session, const Integers& array, const std::string& name) {
    const fs::path file = session.resolved(name);
    session.permissions().require_write(file);
    write_file(file, write_pattern(session.scratch(array).pattern()));
}

constexpr std::array<std::string_view, 6> folder_names{"app",   "data",  "temp",
                                                       "rules", "files", "download"};

/// Scripts look for Golly's patterns there, so it is Golly's own folder if there is one.
fs::path application_folder(Session& session) {
    for (const fs::path& libraries : session.library_folders()) {
        fs::path above = (libraries / "").parent_path().parent_path().parent_path();
        if (std::error_code error; fs::is_directory(above / "Patterns", error)) {
            return above;
        }
    }
    return platform::data_folder();
}

std::string getdir(Session& session, const std::string& name) {
    const std::string_view known = folder_names.at(place_among(name, folder_names));
    fs::path folder = platform::data_folder();
    if (const auto chosen = session.folders.find(known); chosen != session.folders.end()) {
        folder = chosen->second;
    } else if (known == "app" || known == "files") {
        folder = application_folder(session);
    } else if (known == "temp") {
        folder = temporary_folder();
    } else {
        folder = known == "rules" ? user_rule_folder() : folder;
        create_private_folder(folder);
    }
    return (folder / "").string();
}

void setdir(Session& session, const std::string& name, const std::string& path) {
    const auto changeable = std::span{folder_names}.last(3);
    const std::string known{changeable[place_among(name, changeable)]};
    if (std::error_code error; !fs::is_directory(session.resolved(path), error)) {
        throw InputError{"{} is not a folder", path};
    }
    session.folders[known] = session.resolved(path);
}

std::optional<std::vector<std::string>> getfiles(Session& session, const std::string& path) {
    std::error_code error;
    fs::directory_iterator entry{session.resolved(path), error};
    if (error) {
        return std::nullopt;
    }
    std::vector<std::pair<bool, std::string>> found;
    for (; entry != fs::directory_iterator{}; entry.increment(error)) {
        const bool is_folder = entry->is_directory(error);
        const fs::path name = entry->path().filename();
        if (!name.string().starts_with('.')) {
            found.emplace_back(is_folder, (is_folder ? name / "" : name).string());
        }
    }
    std::ranges::sort(found);
    std::vector<std::string> names(found.size());
    std::ranges::transform(found, names.begin(), [](const auto& one) { return one.second; });
    return names;
}

std::string getinfo(Session& session) {
    return formats::write_description(session.universe().description, formats::tagged_marks);
}

std::string getpath(Session& session) {
    return session.layer().file.string();
}

/// Empty if the user cancels. What the user chooses may be written, unless it is to be opened.
std::string ask_for_path(Session& session, Question::Kind kind, const std::string& title,
                         OptionalText folder, OptionalText name) {
    const std::string path =
        session
            .ask({.kind = kind,
                  .title = title,
                  .suggestion =
                      (session.resolved(folder.value_or("")) / name.value_or("")).string()})
            .value_or("");
    if (!path.empty() && kind != Question::Kind::file_to_open) {
        session.permissions().allow(path);
    }
    return kind == Question::Kind::folder && !path.empty() ? (fs::path{path} / "").string() : path;
}

std::string opendialog(Session& session, OptionalText title, OptionalText types,
                       OptionalText folder, OptionalText name) {
    return ask_for_path(session,
                        types == "dir" ? Question::Kind::folder : Question::Kind::file_to_open,
                        title.value_or("Choose a file"), folder, name);
}

std::string savedialog(Session& session, OptionalText title, OptionalText /*types*/,
                       OptionalText folder, OptionalText name) {
    return ask_for_path(session, Question::Kind::file_to_save, title.value_or("Save as"), folder,
                        name);
}

void geturl(Session& /*session*/) {
    throw Failure{"Tessera leaves out the network; download the file, and open that"};
}

} // namespace

Functions file_functions() {
    return {{"open", open_pattern},
            {"load", load},
            {"save", save},
            {"store", store},
            {"getdir", getdir},
            {"setdir", setdir},
            {"getfiles", getfiles},
            {"getinfo", getinfo},
            {"getpath", getpath},
            {"opendialog", opendialog},
            {"savedialog", savedialog},
            {"geturl", geturl}};
}

} // namespace tessera::script
