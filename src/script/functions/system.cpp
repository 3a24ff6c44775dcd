// What a language's own library is built on. Scripts do not call these.

#include "formats/zip/archives.hpp"
#include "formats/zip/zip_archive.hpp"
#include "script/function.hpp"
#include "support/files.hpp"

namespace tessera::script {
namespace {

void emit(Session& session, const std::string& text) {
    session.host().print(text);
}

std::string resolve(Session& session, const std::string& path) {
    return session.resolved(path).string();
}

/// Why the path may not be written, if it may not.
std::optional<std::string> refusal(Session& session, const std::string& path) try {
    session.permissions().require_write(session.resolved(path));
    return std::nullopt;
} catch (const Failure& failure) {
    return failure.what();
}

void permit(Session& session, const std::string& deed) {
    session.permissions().require(deed);
}

/// The text, or else why there is none.
std::tuple<std::optional<std::string>, std::string> source(Session& session,
                                                           const std::string& path) try {
    return {read_source(session.resolved(path)), ""};
} catch (const InputError& error) {
    return {std::nullopt, error.what()};
}

std::vector<std::string> libraries(Session& session) {
    std::vector<std::string> folders;
    for (const std::filesystem::path& folder : session.library_folders()) {
        folders.push_back((folder / "").string());
    }
    return folders;
}

} // namespace

std::string read_source(const std::filesystem::path& file) {
    constexpr std::size_t most_bytes = max_script_bytes / 4;
    if (const std::optional<PathInZip> zipped = split_at_zip(file)) {
        const std::string bytes = read_file(zipped->archive, most_bytes);
        return formats::ZipArchive{bytes}.read(zipped->inside, most_bytes);
    }
    return read_file(file, most_bytes);
}

const Functions& system_functions() {
    constexpr auto always = Function::Ending::allows;
    static const Functions all{{"emit", emit, always},       {"resolve", resolve, always},
                               {"refusal", refusal, always}, {"permit", permit, always},
                               {"source", source, always},   {"libraries", libraries, always}};
    return all;
}

} // namespace tessera::script
