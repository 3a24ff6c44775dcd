#include "cpu/thread_pool.hpp"

namespace tessera::cpu {

ThreadPool::ThreadPool() {
    for (std::size_t thread = 1; thread < std::thread::hardware_concurrency(); ++thread) {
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
        for (std::size_t job = first; job < first + share; ++job) {
            (*work_)(job, thread);
        }
        lock.lock();
        unfinished_ -= share;
    }
    completed_.notify_one();
}

void ThreadPool::run(std::size_t jobs, const Work& work) {
    std::unique_lock lock{mutex_};
    work_ = &work;
    unclaimed_ = unfinished_ = jobs;
    offered_.notify_all();
    work_off(lock, 0);
    completed_.wait(lock, [this] { return unfinished_ == 0; });
}

} // namespace tessera::cpu
