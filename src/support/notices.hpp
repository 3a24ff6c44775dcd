#pragma once

#include "support/error.hpp"

#include <atomic>
#include <functional>
#include <mutex>
#include <new>
#include <string>
#include <utility>
#include <vector>

namespace tessera {

struct Notice {
    enum class Kind { information, problem };

    Kind kind = Kind::information;
    std::string text;
    /// The label of a button, if the notice has one, and what that does on the window's thread.
    std::string offer;
    std::function<void()> accept;

    bool operator==(const Notice& other) const { return kind == other.kind && text == other.text; }
};

/// What the user should be told. Any thread may add to it.
class Notices {
public:
    void inform(std::string text) { add({Notice::Kind::information, std::move(text)}); }
    void complain(std::string text) { add({Notice::Kind::problem, std::move(text)}); }
    void offer(std::string text, std::string label, std::function<void()> accept) {
        add({Notice::Kind::information, std::move(text), std::move(label), std::move(accept)});
    }

    /// Does `work`, and turns an Error or a lack of memory into a complaint. True if all went well.
    template <class Work>
    bool attempt(Work&& work) {
        try {
            std::forward<Work>(work)();
            return true;
        } catch (const Error& error) {
            complain(error.what());
        } catch (const std::bad_alloc&) {
            complain("there is not enough memory for that; try a smaller pattern or grid");
        }
        return false;
    }

    /// The problems that are on show belong to something that the user has left behind.
    void retract_problems() { retracted_ = true; }
    [[nodiscard]] bool take_retraction() { return retracted_.exchange(false); }

    /// Everything added since the last call.
    [[nodiscard]] std::vector<Notice> take() {
        const std::scoped_lock lock{mutex_};
        return std::exchange(waiting_, {});
    }

private:
    void add(Notice notice) {
        const std::scoped_lock lock{mutex_};
        waiting_.push_back(std::move(notice));
    }

    std::atomic<bool> retracted_ = false;
    std::mutex mutex_;
    std::vector<Notice> waiting_;
};

} // namespace tessera
