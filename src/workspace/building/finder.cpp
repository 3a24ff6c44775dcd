#include "workspace/building/finder.hpp"

#include "analysis/without_marks.hpp"
#include "world/excerpt.hpp"

namespace tessera {

void Finder::start() {
    cancel();
    workspace_.set_running(false);
    const Rect box = workspace_.editor().selection();
    workspace_.editor().select(box);
    auto copy = workspace_.simulation().ask(
        [](World& world) { return std::pair{whole_excerpt(world.engine()), world.revision()}; });
    job_.start(copy.share(), [box](const auto& taken, const ProgressListener& listener) {
        const Pattern world = without_marks(taken.first);
        return Result{std::make_shared<Copies>(world.cells.cropped(box), world, listener),
                      taken.second};
    });
}

void Finder::update() {
    if (std::optional<Result> found = job_.take(workspace_.notices())) {
        result_ = *std::move(found);
    }
    if (workspace_.status().revision > result_.revision) {
        result_ = {};
    }
}

void Finder::cancel() {
    job_.cancel();
    result_ = {};
    visited_.reset();
}

void Finder::visit(int steps) {
    if (copies() == nullptr || copies()->size() == 0) {
        return;
    }
    visited_ = floor_mod(visited_.value_or(steps > 0 ? -1 : 0) + steps, std::ssize(*copies()));
    const Rect box = copies()->box(static_cast<std::size_t>(*visited_));
    workspace_.editor().use(Tool::select);
    workspace_.editor().select(box);
    constexpr double least_zoom = 4;
    Camera& camera = workspace_.camera();
    workspace_.navigator().steer_to(camera.fitting(box, std::max(camera.goal().zoom, least_zoom)));
}

void Finder::replace_by(Cells other) {
    if (copies() == nullptr) {
        return;
    }
    Simulation& simulation = workspace_.simulation();
    simulation.post([found = std::exchange(result_, {}), other = std::move(other),
                     gesture = simulation.new_gesture()](World& world) {
        if (world.revision() != found.revision) {
            throw InputError{
                "the pattern has changed since the copies were found; find them again"};
        }
        Cells added = found.copies->replaced_by(other);
        // Adding comes first, since a world that is left empty loses its description.
        Cells removed = found.copies->cells();
        removed.erase(added);
        world.perform(action::Paste{std::move(added)}, gesture);
        world.perform(action::Paste{std::move(removed), PasteMode::erase}, gesture);
    });
}

} // namespace tessera
