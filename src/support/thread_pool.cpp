#include "support/thread_pool.hpp"

#include "platform/processors.hpp"

#include <algorithm>
#include <utility>

namespace tessera {

ThreadPool::ThreadPool(std::size_t most_threads)
    : threads_{std::min(static_cast<std::size_t>(platform::usable_cores()), most_threads)} {}

void ThreadPool::start_helpers() {
    for (std::size_t thread = helpers_.size() + 1; thread < threads_; ++thread) {
        helpers_.emplace_back([this, thread] {
            std::unique_lock lock{mutex_};
            while (!closing_) {
                work_off(lock, thread);
                offered_.wait(lock, [this] { return closing_ || unclaimed_ > 0; });
            }
        });
    }
}

ThreadPool::~ThreadPool() {
    {
        const std::scoped_lock lock{mutex_};
        closing_ = true;
    }
    offered_.notify_all();
    for (std::thread& helper : helpers_) {
        helper.join();
    }
}

void ThreadPool::work_off(std::unique_lock<std::mutex>& lock, std::size_t thread) {
    while (unclaimed_ > 0) {
        // Large shares first, for locality and little locking; small ones last, to end together.
        const std::size_t share = 1 + unclaimed_ / (2 * threads());
        const std::size_t first = unclaimed_ -= share;
        lock.unlock();
        std::exception_ptr thrown;
        try {
            for (std::size_t job = first; job < first + share; ++job) {
                (*work_)(job, thread);
            }
        } catch (...) {
            thrown = std::current_exception();
        }
        lock.lock();
        unfinished_ -= share;
        if (thrown) {
            failure_ = std::move(thrown);
            unfinished_ -= std::exchange(unclaimed_, 0);
        }
    }
    completed_.notify_one();
}

void ThreadPool::run(std::size_t jobs, const Work& work) {
    start_helpers();
    std::unique_lock lock{mutex_};
    work_ = &work;
    unclaimed_ = unfinished_ = jobs;
    offered_.notify_all();
    work_off(lock, 0);
    completed_.wait(lock, [this] { return unfinished_ == 0; });
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

} // namespace tessera
