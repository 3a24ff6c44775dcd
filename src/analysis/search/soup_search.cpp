#include "analysis/search/soup_search.hpp"

#include "analysis/census/census.hpp"
#include "support/error.hpp"
#include "support/stopwatch.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace tessera {
namespace {

/// Threads that take batches of soups, and hand in a tally for each.
class SoupWorkers {
public:
    SoupWorkers(const SoupSeries& series, SoupRange range, int threads)
        : series_{series}, range_{range}, unclaimed_{range.first}, next_due_{range.first} {
        try {
            while (std::ssize(threads_) < std::min<std::int64_t>(threads, range.count)) {
                threads_.emplace_back([this] { work(); });
            }
        } catch (...) {
            stop();
            throw;
        }
    }
    SoupWorkers(const SoupWorkers&) = delete;
    SoupWorkers& operator=(const SoupWorkers&) = delete;
    ~SoupWorkers() { stop(); }

    [[nodiscard]] bool finished() const { return next_due_ == range_.end(); }

    /// Waits a moment, and gives the tallies that are next in order. Throws what a thread threw.
    std::vector<SoupTally> collect() {
        std::unique_lock lock{mutex_};
        ended_.wait_for(lock, std::chrono::milliseconds{50},
                        [this] { return failure_ || handed_in_ == range_.count; });
        if (failure_) {
            std::rethrow_exception(failure_);
        }
        std::vector<SoupTally> due;
        while (auto batch = done_.extract(next_due_)) {
            next_due_ += batch.mapped().soups();
            due.push_back(std::move(batch.mapped()));
        }
        return due;
    }

private:
    void stop() {
        stopping_ = true;
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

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
        for (SoupRange batch = claim(); batch.count > 0; batch = claim()) {
            SoupTally tally;
            for (SoupNumber number = batch.first; number < batch.end(); ++number) {
                const Ash ash = settler.settle(series_.soup(number), soup_limits, interrupt);
                if (stopping_) {
                    return;
                }
                tally.add(number, ash);
            }
            const std::scoped_lock lock{mutex_};
            done_[batch.first] = std::move(tally);
            handed_in_ += batch.count;
        }
    }

    void work() {
        try {
            count_batches();
        } catch (...) {
            const std::scoped_lock lock{mutex_};
            failure_ = std::current_exception();
        }
        ended_.notify_one();
    }

    const SoupSeries& series_;
    SoupRange range_;
    std::atomic<bool> stopping_ = false;

    std::mutex mutex_;
    std::condition_variable ended_;
    SoupNumber unclaimed_;
    SoupNumber next_due_;
    std::int64_t handed_in_ = 0;
    /// By their first soup.
    std::map<SoupNumber, SoupTally> done_;
    std::exception_ptr failure_;
    std::vector<std::thread> threads_;
};

} // namespace

void SearchRecord::add(const SearchRecord& other) {
    if (other.series != series) {
        throw InputError{"the parts belong to different searches: ({}) and ({})", series.in_words(),
                         other.series.in_words()};
    }
    tally.add(other.tally);
    seconds += other.seconds;
}

void search_soups(SearchRecord& record, SoupRange wanted, const SearchOptions& options,
                  const Interrupt& interrupt) {
    require_census_rule(record.series.rule);
    const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    const auto hopeless = [&] { return options.stop_if_explosive && record.tally.explosive(); };
    const Stopwatch clock;
    const double earlier_seconds = record.seconds;

    for (const SoupRange gap : record.tally.missing_from(wanted)) {
        SoupWorkers workers{record.series, gap, options.threads > 0 ? options.threads : cores};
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
