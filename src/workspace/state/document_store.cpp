#include "workspace/state/document_store.hpp"

#include "workspace/state/cell_bytes.hpp"
#include "workspace/state/encoding.hpp"

#include <charconv>

namespace tessera {
namespace {

constexpr const char* list_file = "documents";
constexpr const char* format_1_file = "life";
constexpr std::string_view history_prefix = "document-";

std::string history_file(DocumentId id) {
    return fmt::format("{}{}", history_prefix, id);
}

std::string action_file(DocumentId id, std::uint64_t number) {
    return fmt::format("{}-{}", history_file(id), number);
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
    store_.load(list_file, [&](std::string_view bytes) { list = state::read_list(bytes); });
    const auto is_gone = [&](const Document& some) { return !store_.has(history_file(some.id)); };
    std::erase_if(list.open, is_gone);
    std::erase_if(list.closed, is_gone);
    adopt_unlisted(list);
    adopt_format_1(list, format_1_pose);
    return list;
}

void DocumentStore::adopt_unlisted(DocumentList& list) const {
    for (const DocumentId id : numbers_after(store_, history_prefix)) {
        list.last_id = std::max(list.last_id, id);
        if (list.find(id) == nullptr && store_.has(history_file(id))) {
            list.open.push_back({.id = id, .name = "Recovered", .worked_on = true});
        }
    }
}

void DocumentStore::adopt_format_1(DocumentList& list, const Camera::Pose& pose) {
    format_1_pending_ = store_.load(format_1_file, [&](std::string_view bytes) {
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
    LargeActions large;
    const auto read_large = [&](std::uint64_t number) {
        SharedAction action;
        store_.load(action_file(id, number),
                    [&](std::string_view bytes) { action = state::read_action(bytes); });
        if (action) {
            large[action] = number;
        }
        return action;
    };
    std::shared_ptr<const WorldRecord> record;
    bool salvaged = false;
    const auto salvage = [&](std::string_view bytes) {
        record = std::make_shared<WorldRecord>(state::read_present(bytes, read_large));
        salvaged = true;
    };
    const auto restore = [&](std::string_view bytes) {
        try {
            record = std::make_shared<WorldRecord>(state::read_history(bytes, read_large));
        } catch (const InputError& error) {
            salvage(bytes);
            const std::string copy = "damaged-" + history_file(id);
            store_.save(copy, bytes);
            store_.notices().complain(
                fmt::format("A document has its cells, but Undo cannot go back from them, because "
                            "its saved history cannot be used: {}. That is kept as {}.state.",
                            error.what(), copy));
        }
    };
    if (!store_.load(history_file(id), restore, salvage) && salvaged) {
        store_.notices().complain("That document's present cells were read from the damaged file, "
                                  "so check them. Undo cannot go back from them.");
    }
    lock.lock();
    large_actions_[id] = std::move(large);
    if (salvaged) {
        unwritten_[id] = record;
    }
    return record;
}

void DocumentStore::forget(DocumentId id) {
    const std::scoped_lock lock{mutex_};
    unwritten_[id] = nullptr;
}

void DocumentStore::flush(const DocumentList& list) {
    std::unique_lock lock{mutex_};
    const auto unwritten = unwritten_;
    lock.unlock();

    bool complete = true;
    for (const auto& [id, record] : unwritten) {
        if (!record) {
            store_.remove(history_file(id));
            remove_large_actions(id, {});
        } else if (!write(id, *record)) {
            complete = false;
            continue;
        }
        const std::scoped_lock guard{mutex_};
        if (unwritten_.at(id) == record) {
            unwritten_.erase(id);
        }
        if (!record) {
            large_actions_.erase(id);
        }
    }
    if (store_.save(list_file, state::write_list(list)) && complete &&
        std::exchange(format_1_pending_, false)) {
        store_.set_aside(format_1_file, "format-1");
    }
}

bool DocumentStore::write(DocumentId id, const WorldRecord& record) {
    std::unique_lock lock{mutex_};
    const LargeActions known = large_actions_[id];
    lock.unlock();

    const std::set<std::uint64_t> taken = numbers_after(store_, history_file(id) + '-');
    std::uint64_t last = taken.empty() ? 0 : *taken.rbegin();
    LargeActions used;
    std::set<std::uint64_t> numbers;
    bool complete = true;
    const std::string history = state::write_history(record, [&](const SharedAction& action) {
        const auto old = known.find(action);
        const bool is_new = old == known.end() || !taken.contains(old->second);
        if (is_new) {
            complete =
                complete && store_.save(action_file(id, ++last), state::write_action(*action));
        }
        return *numbers.insert(used[action] = is_new ? last : old->second).first;
    });
    complete = complete && store_.save(history_file(id), history);
    // What was written for nothing must not pile up on a disk that is nearly full.
    remove_large_actions(id, complete ? numbers : taken);
    lock.lock();
    large_actions_[id] = complete ? used : known;
    return complete;
}

void DocumentStore::remove_large_actions(DocumentId id, const std::set<std::uint64_t>& kept) {
    for (const std::uint64_t number : numbers_after(store_, history_file(id) + '-')) {
        if (!kept.contains(number)) {
            store_.remove(action_file(id, number));
        }
    }
}

} // namespace tessera
