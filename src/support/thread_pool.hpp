#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tessera {

/// Shares out jobs among one thread for each core, the caller's included.
class ThreadPool {
public:
    /// Takes a job's number and that of the thread, which is below `threads()`.
    using Work = std::function<void(std::size_t job, std::size_t thread)>;

    ThreadPool();
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    [[nodiscard]] std::size_t threads() const { return helpers_.size() + 1; }
    /// Returns when all jobs are done. If one throws, those not yet begun are dropped, and this
    /// throws
    /// the same.
    void run(std::size_t jobs, const Work& work);

private:
    void work_off(std::unique_lock<std::mutex>& lock, std::size_t thread);

    std::mutex mutex_;
    std::condition_variable offered_;
    std::condition_variable completed_;
    const Work* work_ = nullptr;
    std::size_t unclaimed_ = 0;
    std::size_t unfinished_ = 0;
    std::exception_ptr failure_;
    bool closing_ = false;
    std::vector<std::thread> helpers_;
};

} // namespace tessera
