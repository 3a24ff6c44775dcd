#include "analysis/search/soup_search.hpp"

#include "analysis/census/census.hpp"
#include "platform/processors.hpp"
#include "support/error.hpp"
#include "support/stopwatch.hpp"

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace tessera {
namespace {

/// Threads that take batches of soups, and hand in a tally for each.
class SoupWorkers {
public:
    SoupWorkers(const SoupSeries& series, SoupRange range)
        : series_{series}, range_{range}, unclaimed_{range.first}, next_due_{range.first} {}
    SoupWorkers(const SoupWorkers&) = delete;
    SoupWorkers& operator=(const SoupWorkers&) = delete;
    ~SoupWorkers() { stopping_ = true; }

    void start(int threads) {
        while (std::ssize(workers_) < std::min<std::int64_t>(threads, range_.count)) {
            workers_.push_back(std::async(std::launch::async, [this] { count_batches(); }));
        }
    }

    [[nodiscard]] bool finished() const { return next_due_ == range_.end(); }

    /// Waits a moment, and gives the tallies that are next in order. Throws what a thread threw.
    std::vector<SoupTally> collect() {
        const auto soon = std::chrono::steady_clock::now() + std::chrono::milliseconds{50};
        for (std::future<void>& worker : workers_) {
            if (worker.valid() && worker.wait_until(soon) == std::future_status::ready) {
                worker.get();
            }
        }
        const std::scoped_lock lock{mutex_};
        std::vector<SoupTally> due;
        while (auto batch = done_.extract(next_due_)) {
            next_due_ += batch.mapped().soups();
            due.push_back(std::move(batch.mapped()));
        }
        return due;
    }

private:
    SoupRange claim() {
        const std::scoped_lock lock{mutex_};
        // The first soups go one at a time, so that an explosive rule shows after a few.
        const std::int64_t size = unclaimed_ - range_.first < 256 ? 1 : 16;
        const SoupRange batch{unclaimed_, std::min(size, range_.end() - unclaimed_)};
        unclaimed_ = batch.end();
        return batch;
    }

    void count_batches() {
        Settler settler{series_.rule};
        const Interrupt interrupt = [this] { return stopping_.load(); };
        for (SoupRange batch = claim(); batch.count > 0 && !stopping_; batch = claim()) {
            SoupTally tally;
            for (SoupNumber number = batch.first; number < batch.end(); ++number) {
                tally.add(number, settler.settle(series_.soup(number), soup_limits, interrupt));
            }
            const std::scoped_lock lock{mutex_};
            done_[batch.first] = std::move(tally);
        }
    }

    const SoupSeries& series_;
    SoupRange range_;
    /// Nothing is collected once this is set, so the soups that it cuts short are never counted.
    std::atomic<bool> stopping_ = false;

    std::mutex mutex_;
    SoupNumber unclaimed_;
    SoupNumber next_due_;
    /// By their first soup.
    std::map<SoupNumber, SoupTally> done_;
    /// Last, so that they have ended before the rest goes.
    std::vector<std::future<void>> workers_;
};

} // namespace

void SearchRecord::add(const SearchRecord& other) {
    if (other.series != series) {
        throw InputError{"the parts belong to different searches: ({}) and ({})", series.in_words(),
                         other.series.in_words()};
    }
    tally.add(other.tally);
    seconds += other.seconds;
    counts_growth = counts_growth && other.counts_growth;
}

void search_soups(SearchRecord& record, SoupRange wanted, const SearchOptions& options,
                  const Interrupt& interrupt) {
    require_census_rule(record.series.rule);
    record.counts_growth = record.counts_growth || record.tally.forget_unresolved();
    const int cores = platform::usable_cores();
    const auto hopeless = [&] { return options.stop_if_explosive && record.tally.explosive(); };
    const Stopwatch clock;
    const double earlier_seconds = record.seconds;

    for (const SoupRange gap : record.tally.missing_from(wanted)) {
        SoupWorkers workers{record.series, gap};
        workers.start(options.threads > 0 ? options.threads : cores);
        while (!workers.finished()) {
            for (const SoupTally& batch : workers.collect()) {
                if (!hopeless()) {
                    record.tally.add(batch);
                }
            }
            record.seconds = earlier_seconds + clock.seconds();
            if (interrupt() || hopeless()) {
                return;
            }
        }
    }
}

} // namespace tessera
