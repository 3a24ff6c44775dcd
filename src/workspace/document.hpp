#pragma once

#include "workspace/camera.hpp"
#include "world/pace.hpp"
#include "world/timeline.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tessera {

/// Counts from 1, and is never used again.
using DocumentId = std::uint64_t;

/// How a document came to be open. Until somebody works on it, that decides how long it stays.
enum class Arrival {
    browsed,      ///< It gives way to the next document.
    command_line, ///< It gives way to the next launch's.
    opened,       ///< It stays until it is closed.
};

/// The file that a document was opened from, or saved to.
struct FileLink {
    std::filesystem::path path;
    /// What the file holds.
    Edition edition;
    /// When the file was last written, as of then. Empty if it has more than the document does.
    std::optional<std::int64_t> written;

    /// With `whole`, the document has all that the file has.
    [[nodiscard]] static FileLink to(const std::filesystem::path& path, Edition edition,
                                     bool whole);
    bool operator==(const FileLink&) const = default;
};

/// A place to come back to.
struct NamedView {
    std::string name;
    Camera::Pose pose;

    bool operator==(const NamedView&) const = default;
};

/// All about a document but its world.
struct Document {
    DocumentId id = 0;
    Arrival arrival = Arrival::opened;
    std::optional<FileLink> link;
    /// Empty until it has been looked at.
    std::optional<Camera::Pose> pose;
    /// Empty until it has been shown.
    std::optional<Pace> pace;
    std::vector<NamedView> views;

    /// These are as its world last had them.
    std::string name;
    Edition edition;
    bool worked_on = false;

    /// Empty if it has none, or if another pattern has taken the place of that file's.
    [[nodiscard]] std::filesystem::path file() const;
    /// Whether saving to file() loses nothing that is only there: nobody else has written to it
    /// since, and it was read whole.
    [[nodiscard]] bool may_overwrite_file() const;
    [[nodiscard]] std::string title() const;
    /// It has edits that no file has.
    [[nodiscard]] bool changed() const { return link ? link->edition != edition : worked_on; }

    bool operator==(const Document&) const = default;
};

struct DocumentList {
    /// In the order of their tabs.
    std::vector<Document> open;
    /// The one that was closed last comes first.
    std::vector<Document> closed;
    DocumentId shown = 0;
    DocumentId last_id = 0;
    /// The latest first.
    std::vector<std::string> recent_files;

    /// Null if it is neither open nor closed.
    [[nodiscard]] Document* find(DocumentId id);
    [[nodiscard]] std::vector<Document>::iterator current() {
        return std::ranges::find(open, shown, &Document::id);
    }
    [[nodiscard]] std::vector<Document>::const_iterator current() const {
        return std::ranges::find(open, shown, &Document::id);
    }

    bool operator==(const DocumentList&) const = default;
};

} // namespace tessera
