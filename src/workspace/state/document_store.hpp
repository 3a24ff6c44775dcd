#pragma once

#include "support/state_store.hpp"
#include "workspace/document.hpp"
#include "world/world.hpp"

namespace tessera {

/// Holds the worlds of all documents: in memory until they are on the disk, and then there alone.
///
/// The file "documents" lists them, "document-7" is one's history, and "document-7-1" and so on
/// are the large actions of that history. Each is written before whatever refers to it and removed
/// after, so a kill at any moment leaves every document whole. Any thread may use this.
class DocumentStore {
public:
    explicit DocumentStore(StateStore& store) : store_{store} {}

    /// The last launch's documents, with any that it had no time to list. A world in format 1
    /// becomes one more, seen as in `format_1_pose`.
    [[nodiscard]] DocumentList restore(const Camera::Pose& format_1_pose);

    void put(DocumentId id, WorldRecord record);
    /// If its history is damaged, it comes without; null if its cells are too. The user is told.
    [[nodiscard]] std::shared_ptr<const WorldRecord> get(DocumentId id);
    /// The next flush removes it for good.
    void forget(DocumentId id);

    /// Writes what has been put, and then the list. Only one thread at a time may do so.
    void flush(const DocumentList& list);

private:
    /// The actions that are on the disk in files of their own, and the numbers of those.
    using LargeActions = std::map<std::weak_ptr<const Action>, std::uint64_t, std::owner_less<>>;

    void adopt_unlisted(DocumentList& list) const;
    void adopt_format_1(DocumentList& list, const Camera::Pose& pose);
    [[nodiscard]] bool write(DocumentId id, const WorldRecord& record);
    void remove_large_actions(DocumentId id, const std::set<std::uint64_t>& kept);

    StateStore& store_;
    std::mutex mutex_;
    /// Null for a document that is to be removed.
    std::map<DocumentId, std::shared_ptr<const WorldRecord>> unwritten_;
    std::map<DocumentId, LargeActions> large_actions_;
    /// The world of format 1 has been taken over, and its file is still in place.
    bool format_1_pending_ = false;
};

} // namespace tessera
