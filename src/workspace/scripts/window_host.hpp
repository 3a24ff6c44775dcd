#pragma once

#include "script/host.hpp"
#include "support/stopwatch.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>

namespace tessera {

/// Drops the start of `text`, at a line's end if there is one, once it is too long for a console.
void keep_last_lines(std::string& text);

/// Where a script's thread and the window's leave things for each other. The window never waits.
class WindowHost final : public script::Host {
public:
    /// What the script has done since the window last asked.
    struct News {
        std::string printed;
        std::optional<std::string> shown;
        std::optional<std::string> complaint;
        std::optional<std::string> clipboard;
        std::optional<script::Display> display;
        std::optional<std::pair<Pattern, Rect>> drawn;
        std::optional<script::Question> question;
    };

    /// `wake` is called on the script's thread when there is news.
    WindowHost(std::function<void()> wake, script::Display display, std::string clipboard)
        : wake_{std::move(wake)}, shared_display_{std::move(display)},
          shared_clipboard_{std::move(clipboard)} {}

    // For the window's thread.

    /// `present` is what the script sees from now on, unless it has asked for another.
    [[nodiscard]] News take_news(const script::Display& present);
    void answer(std::optional<std::string> text, std::string clipboard);
    void stop();
    [[nodiscard]] bool listening() const { return listening_; }
    void send(std::string event);

    // For the script's.

    int stops() override { return stops_; }
    void print(std::string_view text) override;
    void show(const std::string& text) override;
    void complain(const std::string& text) override;
    std::optional<std::string> ask(const script::Question& question) override;
    script::Display display() override;
    void set_display(const script::Display& display) override;
    std::string clipboard() override;
    void set_clipboard(std::string text) override;
    bool watches() const override { return true; }
    void draw(const Pattern& pattern, const Rect& selection) override;
    std::string next_event(bool wanted) override;

private:
    void report(const std::function<void()>& change_news);

    std::function<void()> wake_;
    std::atomic<int> stops_ = 0;
    std::atomic<bool> listening_ = false;
    /// Calls for an event that found none, and when the first of them was.
    int idle_calls_ = 0;
    Stopwatch idle_since_;

    std::mutex mutex_;
    std::condition_variable disturbed_;
    News news_;
    bool has_news_ = false;
    script::Display shared_display_;
    std::string shared_clipboard_;
    std::deque<std::string> events_;
    bool answered_ = false;
    std::optional<std::string> answer_;
};

} // namespace tessera
