#include "workspace/document.hpp"

namespace tessera {
namespace {

std::optional<std::int64_t> time_of_writing(const std::filesystem::path& path) {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(path, error).time_since_epoch();
    return error ? std::nullopt : std::optional{static_cast<std::int64_t>(time.count())};
}

} // namespace

FileLink FileLink::to(const std::filesystem::path& path, Edition edition, bool whole) {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(path, error);
    return {error ? path : absolute.lexically_normal(), edition,
            whole ? time_of_writing(path) : std::nullopt};
}

std::filesystem::path Document::file() const {
    return link && link->edition.pattern == edition.pattern ? link->path : "";
}

bool Document::may_overwrite_file() const {
    return !file().empty() && link->written && link->written == time_of_writing(link->path);
}

std::string Document::title() const {
    if (const std::filesystem::path path = file(); !path.empty()) {
        return path.filename().string();
    }
    return name.empty() ? "Untitled" : name;
}

Document* DocumentList::find(DocumentId id) {
    for (std::vector<Document>* some : {&open, &closed}) {
        if (const auto found = std::ranges::find(*some, id, &Document::id); found != some->end()) {
            return &*found;
        }
    }
    return nullptr;
}

} // namespace tessera
