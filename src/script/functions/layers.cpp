// Layers.

#include "script/algorithms.hpp"
#include "script/function.hpp"

namespace tessera::script {
namespace {

Integer getlayer(Session& session) {
    return static_cast<Integer>(session.current());
}

Integer numlayers(Session& session) {
    return std::ssize(session.layers());
}

Integer maxlayers(Session& session) {
    return static_cast<Integer>(session.most_layers());
}

std::size_t layer_place(Session& session, std::optional<Integer> index) {
    return static_cast<std::size_t>(
        in_range(index.value_or(getlayer(session)), 0, numlayers(session) - 1, "the layer"));
}

/// Puts a layer after the current one, and turns to it.
Integer insert_layer(Session& session, Layer added) {
    if (numlayers(session) == maxlayers(session)) {
        throw Failure{"there are {} layers already; delete one first", numlayers(session)};
    }
    added.view = session.view();
    session.rearrange([&](std::vector<Layer>& layers) {
        layers.insert(layers.begin() + static_cast<std::ptrdiff_t>(session.current()) + 1,
                      std::move(added));
        return session.current() + 1;
    });
    return getlayer(session);
}

Integer addlayer(Session& session) {
    const Universe& present = session.universe();
    const auto universe = std::make_shared<Universe>(session.surroundings().engine);
    universe->load({.rule = present.rule(), .grid = present.grid()});
    universe->setup.algorithm = present.setup.algorithm;
    restart_steps(universe->setup, present.rule());
    return insert_layer(session, {universe});
}

Integer clone_layer(Session& session) {
    const Layer& layer = session.layer();
    return insert_layer(session, {layer.universe, layer.name, layer.file});
}

Integer duplicate(Session& session) {
    const Layer& layer = session.layer();
    return insert_layer(session, {layer.universe->copy(), layer.name, layer.file});
}

void dellayer(Session& session) {
    if (numlayers(session) == 1) {
        throw Failure{"the only layer cannot be deleted"};
    }
    session.rearrange([&](std::vector<Layer>& layers) {
        layers.erase(layers.begin() + static_cast<std::ptrdiff_t>(session.current()));
        return std::max<std::size_t>(session.current(), 1) - 1;
    });
}

void movelayer(Session& session, Integer from, Integer to) {
    const std::size_t source = layer_place(session, from);
    const std::size_t target = layer_place(session, to);
    if (source == target) {
        return;
    }
    session.rearrange([&](std::vector<Layer>& layers) {
        Layer moved = std::move(layers[source]);
        layers.erase(layers.begin() + static_cast<std::ptrdiff_t>(source));
        layers.insert(layers.begin() + static_cast<std::ptrdiff_t>(target), std::move(moved));
        return target;
    });
}

void setlayer(Session& session, Integer index) {
    const std::size_t place = layer_place(session, index);
    session.rearrange([&](std::vector<Layer>& /*layers*/) { return place; });
}

void setname(Session& session, const std::string& name, std::optional<Integer> index) {
    if (Layer& layer = session.layers()[layer_place(session, index)]; !name.empty()) {
        layer.name = name;
    }
}

std::string getname(Session& session, std::optional<Integer> index) {
    return session.layers()[layer_place(session, index)].name;
}

} // namespace

Functions layer_functions() {
    return {{"addlayer", addlayer}, {"clone", clone_layer},   {"duplicate", duplicate},
            {"dellayer", dellayer}, {"movelayer", movelayer}, {"setlayer", setlayer},
            {"getlayer", getlayer}, {"numlayers", numlayers}, {"maxlayers", maxlayers},
            {"setname", setname},   {"getname", getname}};
}

} // namespace tessera::script
