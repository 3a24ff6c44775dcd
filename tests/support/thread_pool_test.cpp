#include "catch.hpp"
#include "support/thread_pool.hpp"

#include <atomic>

TEST_CASE("a job that throws reaches the caller, and the pool goes on working", "[threads]") {
    tessera::ThreadPool pool;
    const auto fail = [](std::size_t /*job*/, std::size_t /*thread*/) { throw std::bad_alloc{}; };
    CHECK_THROWS_AS(pool.run(100, fail), std::bad_alloc);
    std::atomic<std::size_t> sum = 0;
    pool.run(100, [&](std::size_t job, std::size_t /*thread*/) { sum += job; });
    CHECK(sum == 4950);
}
