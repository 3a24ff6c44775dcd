#pragma once

#include <algorithm>
#include <cstddef>
#include <list>
#include <utility>

namespace tessera {

/// Keeps the few values that were asked for last, for things that are slow to make.
template <class Key, class Value>
class Recent {
public:
    explicit Recent(std::size_t capacity) : capacity_{capacity} {}

    /// The value for `key`, from `make()` if it is not kept. It stays valid until it drops out.
    template <class Make>
    Value& get(const Key& key, Make make) {
        const auto found = std::ranges::find(entries_, key, &Entry::first);
        if (found != entries_.end()) {
            entries_.splice(entries_.begin(), entries_, found);
        } else {
            entries_.emplace_front(key, make());
        }
        if (entries_.size() > capacity_) {
            entries_.pop_back();
        }
        return entries_.front().second;
    }

private:
    using Entry = std::pair<Key, Value>;

    std::size_t capacity_;
    std::list<Entry> entries_;
};

} // namespace tessera
