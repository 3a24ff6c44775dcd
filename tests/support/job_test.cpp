#include "support/job.hpp"

#include "catch.hpp"

#include <thread>

using namespace tessera;

namespace {

int run_until_stopped(const ProgressListener& listener) {
    while (listener(0.5)) {
        std::this_thread::yield();
    }
    return 7;
}

} // namespace

TEST_CASE("a job that is stopped gives its value once, and a cancelled one gives none",
          "[threads]") {
    Job<int> job;
    CHECK_FALSE(job.progress());
    job.start(run_until_stopped);
    while (job.progress() != 0.5) {
        CHECK_FALSE(job.take());
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
    job.stop();
    CHECK(job.wait() == 7);
    CHECK_FALSE(job.wait());

    job.start(run_until_stopped);
    job.cancel();
    CHECK_FALSE(job.active());
    CHECK_FALSE(job.wait());
}

TEST_CASE("a job ends in a complaint if its input fails", "[threads]") {
    std::promise<int> input;
    Job<int> job;
    job.start(input.get_future().share(), [](int value, const ProgressListener&) { return value; });
    input.set_exception(std::make_exception_ptr(InputError{"no input"}));
    Notices notices;
    while (job.active()) {
        if (job.take(notices)) {
            FAIL("it gave a value");
        }
    }
    CHECK(notices.take() == std::vector<Notice>{{Notice::Kind::problem, "no input"}});
}

TEST_CASE("new work follows the old, and starting it does not wait for that", "[threads]") {
    std::promise<void> gate;
    int shared = 0;
    Job<int> job;
    job.start([&, open = gate.get_future()](const ProgressListener&) {
        open.wait();
        return shared = 1;
    });
    job.start([&](const ProgressListener&) { return shared + 1; });
    gate.set_value();
    CHECK(job.wait() == 2);
}

TEST_CASE("a job whose input never comes can be destroyed", "[threads]") {
    std::promise<int> never;
    bool ran = false;
    Job<bool>{}.start(never.get_future().share(),
                      [&](int, const ProgressListener&) { return ran = true; });
    CHECK_FALSE(ran);
}
