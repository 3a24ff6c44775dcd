#include "catch.hpp"
#include "gl/headless_context.hpp"
#include "sketch.hpp"
#include "world/picture_exchange.hpp"

#include <atomic>
#include <future>
#include <thread>

using namespace tessera;

TEST_CASE("the drawing thread gets whole pictures, in order, and the last of all", "[threads]") {
    constexpr Generation last = 200;
    const auto context = gl::context_for_thread();
    PictureExchange exchange;
    std::atomic<bool> seen_all = false;
    auto stepping = std::async(std::launch::async, [&] {
        const auto own_context = gl::context_for_thread();
        const auto engine = world_of(sketch("ooo"));
        while (engine->generation() < last) {
            engine->step(1);
            exchange.capture(*engine, {{engine->generation(), 0, 8, 8}}, 1);
        }
        seen_all.wait(false);
        exchange.release();
    });
    bool whole_and_in_order = true;
    for (Generation seen = 0; seen < last; std::this_thread::yield()) {
        if (const OverviewTexture* picture = exchange.newest()) {
            whole_and_in_order &=
                picture->generation >= seen && picture->viewport.squares.x == picture->generation;
            seen = picture->generation;
        }
    }
    seen_all = true;
    seen_all.notify_one();
    stepping.get();
    CHECK(whole_and_in_order);
}
