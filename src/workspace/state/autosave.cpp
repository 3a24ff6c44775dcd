#include "workspace/state/autosave.hpp"

#include <future>

namespace tessera {
namespace {

constexpr const char* settings_file = "life-settings";

struct Listing {
    DocumentList list;
    /// What copying the world took.
    double seconds = 0;
};

} // namespace

Settings Autosave::restored_settings(StateStore& store) {
    Settings settings;
    store.load(settings_file, [&](std::string_view text) { settings = read_settings(text); });
    return settings;
}

void Autosave::consider(const Status& status, const Settings& settings) {
    cost_ = job_.take().value_or(cost_);
    if (job_.active()) {
        return;
    }
    // Generations can be made again, but an edit cannot.
    const double time_per_cost = status.running && status.subject() == subject_ ? 60 : 5;
    const bool with_world =
        status.world != subject_.first || since_last_.seconds() >= time_per_cost * cost_;
    subject_ = with_world ? status.subject() : subject_;
    start(settings, with_world);
}

void Autosave::finish(const Settings& settings) {
    cost_ = job_.wait().value_or(cost_);
    start(settings, true);
    cost_ = job_.wait().value_or(cost_);
}

void Autosave::start(const Settings& settings, bool with_world) {
    const auto listing = std::make_shared<std::packaged_task<Listing(World&)>>(
        [&documents = documents_, &notices = notices_, with_world](World& world) {
            const Stopwatch clock;
            if (with_world) {
                notices.attempt([&] { documents.store_copy(world); });
            }
            return Listing{documents.list(world), clock.seconds()};
        });
    since_last_ = with_world ? Stopwatch{} : since_last_;
    job_.start([this, with_world, cost = cost_, settings,
                coming = listing->get_future()](const ProgressListener&) mutable {
        store_.save(settings_file, write_settings(settings));
        notices_.attempt([&] {
            const Listing copy = coming.get();
            const Stopwatch clock;
            worlds_.flush(copy.list);
            cost = with_world ? copy.seconds + clock.seconds() : cost;
        });
        return cost;
    });
    simulation_.post_quietly([listing](World& world) { (*listing)(world); });
}

} // namespace tessera
