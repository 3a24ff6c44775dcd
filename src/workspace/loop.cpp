#include "workspace/loop.hpp"

#include "analysis/identify.hpp"
#include "render/recording.hpp"
#include "support/error.hpp"
#include "support/random.hpp"
#include "world/excerpt.hpp"

#include <glm/vec2.hpp>

#include <cmath>

namespace tessera {
namespace {

constexpr Generation watched_generations = default_identify_generations;

/// Where a pattern that settles after `settling` generations goes in one period.
Loop followed_loop(Engine& engine, Generation settling, const Cycle& cycle) {
    engine.step(settling);
    Loop loop{snapshot(engine), cycle.period, cycle.displacement};
    engine.step(Painter::memory);
    for (Generation frame = 0; frame < cycle.period; ++frame, engine.step(1)) {
        const Point moved = cycle.displacement * frame;
        loop.region = loop.region.united(engine.statistics().bounds.translated(
            -Point{moved.x / cycle.period, moved.y / cycle.period}));
    }
    loop.region = with_margin(loop.region.expanded(1));
    return loop;
}

std::uint64_t fingerprint(const Cells& cells) {
    std::uint64_t hash = 0;
    cells.for_each_run([&](const Run& run) {
        for (const Coordinate part :
             {run.start.x, run.start.y, run.length, Coordinate{run.state}}) {
            hash = scramble(hash + static_cast<std::uint64_t>(part) + 1);
        }
    });
    return hash;
}

std::optional<Loop> fixed_loop(Engine& engine, const Rect& region,
                               const ProgressListener& listener) {
    // Whatever escapes needs time to leave, so only the later half counts.
    engine.step(watched_generations / 2, [&] { return !listener(0.5); });
    Loop loop{.lead_in = snapshot(engine), .region = region};
    std::vector<std::uint64_t> seen;
    for (; std::ssize(seen) < watched_generations / 2; engine.step(1)) {
        if (!listener(0.5 + static_cast<double>(seen.size()) / watched_generations)) {
            return std::nullopt;
        }
        seen.push_back(fingerprint(engine.read(region)));
    }
    for (; loop.period <= std::ssize(seen) / 2; ++loop.period) {
        if (std::equal(seen.begin() + loop.period, seen.end(), seen.begin())) {
            return loop;
        }
    }
    throw InputError{"this does not repeat within {} generations, so it makes no loop; select a "
                     "part that does, or save an animation",
                     watched_generations};
}

Picture part_of(const Picture& whole, Point corner, int width, int height) {
    Picture part{width, height, whole.colours};
    corner = {std::clamp<Coordinate>(corner.x, 0, whole.width - width),
              std::clamp<Coordinate>(corner.y, 0, whole.height - height)};
    for (Coordinate y = corner.y; y < corner.y + height; ++y) {
        const auto row = whole.pixels.begin() + y * whole.width + corner.x;
        part.pixels.insert(part.pixels.end(), row, row + width);
    }
    return part;
}

} // namespace

std::optional<Loop> Loop::find(const Pattern& pattern, const std::optional<Rect>& region,
                               const ProgressListener& listener) {
    if (pattern.cells.empty()) {
        throw InputError{"there are no live cells to make a loop of"};
    }
    const std::unique_ptr<Engine> engine = side_engine(pattern);
    if (pattern.grid == Grid{}) {
        const std::optional<Identity> identity = identify(
            *engine, watched_generations, [&](double fraction) { return listener(fraction / 2); });
        if (!identity) {
            return std::nullopt;
        }
        if (identity->kind == PatternKind::dies) {
            throw InputError{"this dies out, so it makes no loop; save an animation instead"};
        }
        engine->load(pattern);
        if (identity->cycle) {
            return followed_loop(*engine, identity->generations, *identity->cycle);
        }
    }
    // There is room to see what a gun fires.
    const Rect bounds = pattern.cells.bounds();
    const Rect around = bounds.expanded(4 + std::max(bounds.width, bounds.height) / 6);
    return fixed_loop(
        *engine, region.value_or(pattern.grid.bounded() ? pattern.grid.area() : around), listener);
}

void Loop::paint(int scale, const PictureStyle& style,
                 const std::function<bool(const Picture&)>& take) const {
    // The picture is cut from one of all the cells that it passes over, so it moves by pixels.
    const Rect swept = region.united(region.translated(displacement));
    const Framing window = Framing::scaled(region, lead_in.rule, scale);
    const auto in_pixels = [&](Point offset, double part) {
        const glm::dvec2 seen =
            lattice_of(lead_in.rule).to_plane(glm::dvec2{offset.x, offset.y} * (scale * part));
        return Point{std::llround(seen.x), std::llround(seen.y)};
    };
    // In a hexagonal picture the last row reaches furthest to the left.
    const Point start = in_pixels(region.origin() - swept.origin(), 1) -
                        Point{in_pixels({0, swept.height - region.height}, 1).x, 0};

    Painter painter{Framing::scaled(swept, lead_in.rule, scale), style};
    const std::unique_ptr<Engine> engine = side_engine(lead_in);
    for (Generation frame = -Painter::memory;; ++frame, engine->step(1)) {
        painter.look_at(*engine);
        const double part = static_cast<double>(frame) / static_cast<double>(period);
        if (frame >= 0 && !take(part_of(painter.paint(), start + in_pixels(displacement, part),
                                        window.width(), window.height()))) {
            return;
        }
    }
}

} // namespace tessera
