#pragma once

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <limits>
#include <mutex>
#include <thread>
#include <vector>

namespace tessera {

/// Shares out jobs among one thread for each core, the caller's included.
class ThreadPool {
public:
    /// Takes a job's number and that of the thread, which is below `threads()`.
    using Work = std::function<void(std::size_t job, std::size_t thread)>;

    /// The others start when there is first work for them.
    explicit ThreadPool(std::size_t most_threads = std::numeric_limits<std::size_t>::max());
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    [[nodiscard]] std::size_t threads() const { return threads_; }
    /// Returns when all jobs are done. If one throws, those not yet begun are dropped, and this
    /// throws the same. The caller begins the last job, and waits for no thread that has begun
    /// none.
    void run(std::size_t jobs, const Work& work);

private:
    void start_helpers();
    void work_off(std::unique_lock<std::mutex>& lock, std::size_t thread);

    std::size_t threads_;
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
