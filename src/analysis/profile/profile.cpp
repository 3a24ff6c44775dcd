#include "analysis/profile/profile.hpp"

#include "analysis/census/object_names.hpp"
#include "rules/isotropic.hpp"

#include <fmt/format.h>

namespace tessera {
namespace {

void add_behaviour(std::vector<Finding>& found, const Behaviour& behaviour, PatternKind kind) {
    const std::string name{name_of(behaviour.kind)};
    const Finding time =
        behaviour.kind == Behaviour::Kind::methuselah
            ? Finding{"Lifespan", fmt::format("{} generations", behaviour.generations)}
            : Finding{"Period", std::to_string(behaviour.generations)};
    if (kind == PatternKind::unknown) {
        // That a gun never repeats as a whole is no news.
        found.at(0).value = name;
        found.at(1) = time;
        if (!behaviour.growth_code.empty()) {
            found.push_back({"Growth code", behaviour.growth_code});
        }
    } else {
        found.insert(found.begin(), {{"Behaviour", name}, time});
    }
}

} // namespace

std::optional<Profile> profile_of(Engine& engine, const ProfileLimits& limits,
                                  const ProgressListener& listener) {
    const Pattern start = snapshot(engine);
    double progress = 0;
    bool cancelled = false;
    const Interrupt interrupt = [&] { return cancelled = cancelled || !listener(progress); };
    RuleRangeSearch rules{start};
    const bool on_plane = start.grid == Grid{};
    const std::optional<MeasuredIdentity> measured = measure_identity(
        engine, limits.repeat, [&](double fraction) { return listener(progress = fraction); },
        [&](const Cells& phase) {
            if (on_plane) {
                rules.consider(phase);
            }
        });
    if (!measured) {
        return std::nullopt;
    }

    const auto& [identity, shape] = *measured;
    const std::optional<Cycle>& cycle = identity.cycle;
    Profile profile{*measured};
    profile.box = shape ? shape->box : start.cells.bounds();
    if (identity.kind != PatternKind::unknown) {
        rules.follow(start, identity.generations + (cycle && !on_plane ? cycle->period : 0), engine,
                     interrupt);
        profile.rules = rules.range();
    }
    profile.behaviour = behaviour_of(start, identity, limits.behaviour, interrupt);
    profile.name = famous_name(start, profile.behaviour);
    if (!profile.name && cycle && cycle->apgcode) {
        profile.name = common_name(*cycle->apgcode, start.rule);
    }
    if (!profile.name && profile.behaviour) {
        profile.name = common_name(profile.behaviour->growth_code, start.rule);
    }
    return cancelled ? std::nullopt : std::optional{profile};
}

std::vector<Finding> findings(const Profile& profile) {
    std::vector<Finding> found = findings(profile.identity);
    if (profile.behaviour) {
        add_behaviour(found, *profile.behaviour, profile.identity.kind);
    }
    if (profile.name) {
        found.insert(found.begin(), {"Name", std::string{*profile.name}});
    }

    if (profile.shape && profile.identity.cycle->period > 1) {
        found.push_back({"Mod", std::to_string(profile.shape->mod)});
        if (profile.shape->volatility) {
            found.push_back({"Volatility", fmt::format("{:.2f}", *profile.shape->volatility)});
        }
    }
    if (!profile.box.empty()) {
        found.push_back({"Box", fmt::format("{} x {}", profile.box.width, profile.box.height)});
    }
    if (profile.rules) {
        found.push_back({RuleRange::min_label, with_letters(profile.rules->min)});
        found.push_back({RuleRange::max_label, with_letters(profile.rules->max)});
    }
    return found;
}

} // namespace tessera
