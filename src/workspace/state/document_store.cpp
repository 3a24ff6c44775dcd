#include "workspace/state/document_store.hpp"

#include "workspace/state/encoding.hpp"
#include "workspace/state/format_1.hpp"

#include <charconv>

namespace tessera {
namespace {

constexpr const char* list_piece = "documents";
constexpr const char* format_1_piece = "life";
constexpr std::string_view history_prefix = "document-";

std::string history_piece(DocumentId id) {
    return fmt::format("{}{}", history_prefix, id);
}

std::string action_piece(DocumentId id, std::uint64_t number) {
    return fmt::format("{}-{}", history_piece(id), number);
}

/// The numbers that follow `prefix` in the names of a store's files.
std::set<std::uint64_t> numbers_after(const StateStore& store, std::string_view prefix) {
    std::set<std::uint64_t> numbers;
    for (const std::string& name : store.names(prefix)) {
        std::uint64_t number = 0;
        std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number);
        numbers.insert(number);
    }
    return numbers;
}

} // namespace

DocumentList DocumentStore::restore(const Camera::Pose& format_1_pose) {
    DocumentList list;
    store_.load(list_piece, [&](std::string_view bytes) { list = state::read_list(bytes); });
    const auto is_gone = [&](const Document& some) { return !store_.has(history_piece(some.id)); };
    std::erase_if(list.open, is_gone);
    std::erase_if(list.closed, is_gone);
    adopt_unlisted(list);
    migrate(list, format_1_pose);
    return list;
}

void DocumentStore::adopt_unlisted(DocumentList& list) const {
    for (const DocumentId id : numbers_after(store_, history_prefix)) {
        list.last_id = std::max(list.last_id, id);
        if (list.find(id) == nullptr && store_.has(history_piece(id))) {
            list.open.push_back({.id = id, .name = "Recovered", .worked_on = true});
        }
    }
}

void DocumentStore::migrate(DocumentList& list, const Camera::Pose& pose) {
    migrating_ = store_.load(format_1_piece, [&](std::string_view bytes) {
        Pattern world = state::read_format_1_world(bytes);
        list.shown = ++list.last_id;
        list.open.push_back(
            {.id = list.shown, .pose = pose, .name = world.description.name, .worked_on = true});
        WorldRecord record{Timeline{action::Start{std::move(world)}, 0}.to_record()};
        record.timeline.worked_on = true;
        put(list.shown, std::move(record));
    });
}

void DocumentStore::put(DocumentId id, WorldRecord record) {
    const std::scoped_lock lock{mutex_};
    unwritten_[id] = std::make_shared<WorldRecord>(std::move(record));
}

std::shared_ptr<const WorldRecord> DocumentStore::get(DocumentId id) {
    std::unique_lock lock{mutex_};
    if (const auto waiting = unwritten_.find(id); waiting != unwritten_.end()) {
        return waiting->second;
    }
    lock.unlock();
    Pieces pieces;
    const auto read_piece = [&](std::uint64_t number) {
        SharedAction action;
        if (!store_.load(action_piece(id, number),
                         [&](std::string_view bytes) { action = state::read_action(bytes); })) {
            throw InputError{"its part {} is missing", action_piece(id, number)};
        }
        pieces[action] = number;
        return action;
    };
    std::shared_ptr<const WorldRecord> record;
    store_.load(history_piece(id), [&](std::string_view bytes) {
        record = std::make_shared<WorldRecord>(state::read_history(bytes, read_piece));
    });
    lock.lock();
    pieces_[id] = std::move(pieces);
    return record;
}

void DocumentStore::forget(DocumentId id) {
    const std::scoped_lock lock{mutex_};
    unwritten_.erase(id);
    forgotten_.insert(id);
}

void DocumentStore::flush(const DocumentList& list) {
    std::unique_lock lock{mutex_};
    const auto unwritten = unwritten_;
    const auto forgotten = forgotten_;
    lock.unlock();

    bool complete = true;
    for (const auto& [id, record] : unwritten) {
        const bool written = write(id, *record);
        complete = complete && written;
        const std::scoped_lock guard{mutex_};
        if (const auto now = unwritten_.find(id);
            written && now != unwritten_.end() && now->second == record) {
            unwritten_.erase(now);
        }
    }
    for (const DocumentId id : forgotten) {
        store_.remove(history_piece(id));
        remove_pieces(id, {});
        const std::scoped_lock guard{mutex_};
        forgotten_.erase(id);
        pieces_.erase(id);
    }
    if (store_.save(list_piece, state::write_list(list)) && complete &&
        std::exchange(migrating_, false)) {
        store_.retire(format_1_piece, "format-1");
    }
}

bool DocumentStore::write(DocumentId id, const WorldRecord& record) {
    std::unique_lock lock{mutex_};
    Pieces known = pieces_[id];
    lock.unlock();

    const std::set<std::uint64_t> taken = numbers_after(store_, history_piece(id) + '-');
    std::uint64_t last = taken.empty() ? 0 : *taken.rbegin();
    Pieces used;
    bool complete = true;
    const std::string history = state::write_history(record, [&](const SharedAction& action) {
        if (const auto old = known.find(action);
            old != known.end() && taken.contains(old->second)) {
            return used[action] = old->second;
        }
        complete = complete && store_.save(action_piece(id, ++last), state::write_action(*action));
        return complete ? used[action] = last : 0;
    });
    complete = complete && store_.save(history_piece(id), history);
    if (!complete) {
        // What was written for nothing must not pile up on a disk that is nearly full.
        for (const std::uint64_t number : numbers_after(store_, history_piece(id) + '-')) {
            if (!taken.contains(number)) {
                store_.remove(action_piece(id, number));
            }
        }
        return false;
    }
    remove_pieces(id, used);
    lock.lock();
    pieces_[id] = std::move(used);
    return true;
}

void DocumentStore::remove_pieces(DocumentId id, const Pieces& kept) {
    std::set<std::uint64_t> unused = numbers_after(store_, history_piece(id) + '-');
    for (const auto& piece : kept) {
        unused.erase(piece.second);
    }
    for (const std::uint64_t number : unused) {
        store_.remove(action_piece(id, number));
    }
}

} // namespace tessera
