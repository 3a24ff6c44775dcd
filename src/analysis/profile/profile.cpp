#include "analysis/profile/profile.hpp"

#include "analysis/census/object_names.hpp"
#include "analysis/profile/famous_patterns.hpp"
#include "rules/rule_text.hpp"

#include <fmt/format.h>

namespace tessera {

std::optional<Profile> profile_of(Engine& engine, const ProfileLimits& limits,
                                  const ProgressListener& listener) {
    const Pattern start = snapshot(engine);
    double progress = 0;
    bool cancelled = false;
    const Interrupt interrupt = [&] { return cancelled = cancelled || !listener(progress); };
    const std::optional<Identity> identity = identify(engine, limits.repeat, [&](double fraction) {
        progress = fraction;
        return !interrupt();
    });
    if (!identity) {
        return std::nullopt;
    }

    Profile profile{.identity = *identity, .box = start.cells.bounds()};
    const std::optional<Cycle>& cycle = identity->cycle;
    if (cycle) {
        profile.shape = cycle_shape(engine, *cycle, interrupt);
        profile.box = profile.shape->box;
    }
    if (identity->kind != PatternKind::unknown) {
        profile.rules =
            rule_range(start, identity->generations + (cycle ? cycle->period : 0), interrupt);
    }
    profile.behaviour = behaviour_of(start, *identity, limits.behaviour, interrupt);
    profile.name = famous_name(start, profile.behaviour);
    if (!profile.name && cycle && cycle->apgcode) {
        profile.name = common_name(*cycle->apgcode, start.rule);
    }
    return cancelled ? std::nullopt : std::optional{profile};
}

std::vector<Finding> findings(const Profile& profile) {
    std::vector<Finding> found = findings(profile.identity);
    std::vector<Finding> headline;
    if (profile.name) {
        headline.push_back({"Name", std::string{*profile.name}});
    }
    if (const std::optional<Behaviour>& behaviour = profile.behaviour) {
        headline.push_back({"Behaviour", std::string{name_of(behaviour->kind)}});
        if (behaviour->kind == Behaviour::Kind::methuselah) {
            headline.push_back({"Lifespan", fmt::format("{} generations", behaviour->generations)});
        } else {
            headline.back().value += fmt::format(" of period {}", behaviour->generations);
        }
    }
    found.insert(found.begin(), headline.begin(), headline.end());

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
        found.push_back({"Min. rule", to_string(profile.rules->min)});
        found.push_back({"Max. rule", to_string(profile.rules->max)});
    }
    return found;
}

} // namespace tessera
