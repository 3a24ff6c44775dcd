#include "workspace/scripts/window_host.hpp"

#include <chrono>
#include <utility>

namespace tessera {

void keep_last_lines(std::string& text) {
    constexpr std::size_t kept_bytes = 32'000;
    if (text.size() > 2 * kept_bytes) {
        const std::size_t cut = text.size() - kept_bytes;
        const std::size_t line_end = text.find('\n', cut);
        text.erase(0, line_end < text.size() - 1 ? line_end + 1 : cut);
    }
}

WindowHost::News WindowHost::take_news(const script::Display& present) {
    const std::scoped_lock lock{mutex_};
    if (!news_.display) {
        shared_display_ = present;
    }
    shared_display_.pointer = present.pointer;
    has_news_ = false;
    return std::exchange(news_, {});
}

void WindowHost::answer(std::optional<std::string> text, std::string clipboard) {
    const std::scoped_lock lock{mutex_};
    answer_ = std::move(text);
    answered_ = true;
    shared_clipboard_ = std::move(clipboard);
    disturbed_.notify_one();
}

void WindowHost::stop() {
    const std::scoped_lock lock{mutex_};
    ++stops_;
    disturbed_.notify_one();
}

void WindowHost::send(std::string event) {
    const std::scoped_lock lock{mutex_};
    events_.push_back(std::move(event));
    disturbed_.notify_one();
}

void WindowHost::report(const std::function<void()>& change_news) {
    std::unique_lock lock{mutex_};
    change_news();
    if (!std::exchange(has_news_, true)) {
        lock.unlock();
        wake_();
    }
}

void WindowHost::print(std::string_view text) {
    report([&] {
        news_.printed += text;
        keep_last_lines(news_.printed);
    });
}

void WindowHost::show(const std::string& text) {
    report([&] { news_.shown = text; });
}

void WindowHost::complain(const std::string& text) {
    report([&] { news_.complaint = text; });
}

std::optional<std::string> WindowHost::ask(const script::Question& question) {
    // After one stop a script may still ask, as it tidies up.
    const int most_stops = std::min(stops_.load(), 1);
    report([&] {
        news_.question = question;
        answered_ = false;
    });
    std::unique_lock lock{mutex_};
    disturbed_.wait(lock, [&] { return answered_ || stops_ > most_stops; });
    return answered_ ? answer_ : std::nullopt;
}

script::Display WindowHost::display() {
    const std::scoped_lock lock{mutex_};
    return shared_display_;
}

void WindowHost::set_display(const script::Display& display) {
    if (display != this->display()) {
        report([&] { news_.display = shared_display_ = display; });
    }
}

std::string WindowHost::clipboard() {
    const std::scoped_lock lock{mutex_};
    return shared_clipboard_;
}

void WindowHost::set_clipboard(std::string text) {
    report([&] { news_.clipboard = shared_clipboard_ = std::move(text); });
}

void WindowHost::draw(const Pattern& pattern, const Rect& selection) {
    std::pair drawn{pattern, selection};
    report([&] { news_.drawn = std::move(drawn); });
}

std::string WindowHost::next_event(bool wanted) {
    if (listening_.exchange(wanted) != wanted) {
        report([&] { events_.clear(); });
    }
    std::unique_lock lock{mutex_};
    // A script that does nothing but ask is waiting for the user, and need not keep a core busy.
    constexpr int calls_judged = 200;
    constexpr double idle_call_seconds = 2e-6;
    if (events_.empty() && ++idle_calls_ == calls_judged) {
        if (idle_since_.seconds() < calls_judged * idle_call_seconds) {
            disturbed_.wait_for(lock, std::chrono::milliseconds{4});
        }
        idle_calls_ = 0;
        idle_since_ = {};
    }
    if (events_.empty()) {
        return {};
    }
    std::string event = std::move(events_.front());
    events_.pop_front();
    return event;
}

} // namespace tessera
