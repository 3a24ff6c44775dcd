#include "engines/gpu/kernel_shape.hpp"

#include "platform/environment.hpp"
#include "platform/folders.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <fstream>

namespace tessera::gpu {
namespace {

/// As deep as the 128 registers of Intel's threads allow.
constexpr KernelShape shared_narrow{.name = "shared-narrow",
                                    .halos = Halos::shared_memory,
                                    .rows = 128,
                                    .generations = 8,
                                    .lanes = 32,
                                    .group_size = 32,
                                    .invocations = 8192,
                                    .gate_budget = 400,
                                    .register_budget = 48};
/// AMD runs 64 lanes as one, so their barriers cost nothing.
constexpr KernelShape shared_deep{.name = "shared-deep",
                                  .halos = Halos::shared_memory,
                                  .rows = 256,
                                  .generations = 16,
                                  .lanes = 64,
                                  .group_size = 64,
                                  .invocations = 16384,
                                  .gate_budget = 800,
                                  .register_budget = 96};
/// NVIDIA runs 32 lanes as one, and with two words each they exchange half as much for a cell.
constexpr KernelShape shared_wide{.name = "shared-wide",
                                  .halos = Halos::shared_memory,
                                  .words = 2,
                                  .rows = 128,
                                  .generations = 8,
                                  .lanes = 32,
                                  .group_size = 32,
                                  .invocations = 16384,
                                  .gate_budget = 800,
                                  .register_budget = 96};

KernelShape with_shuffles(KernelShape shape, std::string_view name, int subgroup_size) {
    shape.name = name;
    shape.halos = Halos::shuffles;
    shape.lanes = std::min(shape.lanes, subgroup_size);
    shape.group_size = std::max(64, subgroup_size);
    return shape;
}

/// It has a line for each device: its key, and then the name of a shape.
std::filesystem::path shapes_file() {
    return platform::state_folder() / "kernel-shapes.txt";
}

std::string key_of(const gl::Capabilities& device) {
    return fmt::format("{}\t{}\t", device.renderer, device.version);
}

std::optional<KernelShape> shape_named(const gl::Capabilities& device, std::string_view name) {
    const std::vector<KernelShape> shapes = candidate_shapes(device);
    const auto found = std::ranges::find(shapes, name, &KernelShape::name);
    return found != shapes.end() ? std::optional{*found} : std::nullopt;
}

std::optional<KernelShape> chosen_shape(const gl::Capabilities& device) {
    if (const auto name = platform::environment_variable("TESSERA_GPU_SHAPE")) {
        const std::optional<KernelShape> shape = shape_named(device, *name);
        return shape ? shape
                     : throw Failure{"TESSERA_GPU_SHAPE: {} has no kernel shape \"{}\"; `tessera "
                                     "bench --tune` lists them",
                                     device.renderer, *name};
    }
    const std::string key = key_of(device);
    std::ifstream file{shapes_file()};
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(key)) {
            return shape_named(device, line.substr(key.size()));
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<KernelShape> candidate_shapes(const gl::Capabilities& device) {
    std::vector shapes{software_shape, hardware_shape, shared_narrow, shared_deep, shared_wide};
    if (device.shuffle_lanes >= 8) {
        shapes.push_back(with_shuffles(shared_narrow, "shuffle-narrow", device.shuffle_lanes));
        shapes.push_back(with_shuffles(shared_deep, "shuffle-deep", device.shuffle_lanes));
        shapes.push_back(with_shuffles(shared_wide, "shuffle-wide", device.shuffle_lanes));
    }
    return shapes;
}

KernelShape shape_for(const gl::Capabilities& device) {
    if (const std::optional<KernelShape> chosen = chosen_shape(device)) {
        return *chosen;
    }
    const auto made_by = [&](std::string_view maker) {
        return device.vendor.find(maker) != std::string::npos;
    };
    if (device.software) {
        return software_shape;
    }

    if (made_by("AMD") || made_by("ATI ")) {
        return shared_deep;
    }
    return made_by("NVIDIA") ? shared_wide : hardware_shape;
}

bool has_chosen_shape(const gl::Capabilities& device) {
    return chosen_shape(device).has_value();
}

void remember_shape(const gl::Capabilities& device, const KernelShape& shape) {
    const std::string key = key_of(device);
    std::string lines = fmt::format("{}{}\n", key, shape.name);
    std::ifstream file{shapes_file()};
    for (std::string line; std::getline(file, line);) {
        lines += line.starts_with(key) ? "" : line + '\n';
    }
    file.close();
    create_private_folder(shapes_file().parent_path());
    write_file(shapes_file(), lines);
}

} // namespace tessera::gpu
