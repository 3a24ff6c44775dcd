#include "cli/commands.hpp"
#include "cli/progress_line.hpp"
#include "cli/world_options.hpp"
#include "render/gif.hpp"
#include "render/recording.hpp"
#include "support/counts.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/scanner.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>

namespace tessera::cli {
namespace {

/// Without --scale, the longer side of a picture is at most this many pixels.
constexpr int default_png_side = 1024;
constexpr int default_gif_side = 640;
/// Without --step, an animation skips generations rather than have more frames than this.
constexpr Generation default_most_frames = 1000;

struct RenderOptions {
    WorldOptions world{.keep_marks = true};
    std::filesystem::path output;
    Recording recording;
    std::optional<Generation> stride;
    std::optional<Rect> region;
    std::optional<int> scale;
    bool plain = false;
    bool json = false;
};

const Palette& parse_theme(std::string_view text) {
    std::vector<std::string> names;
    for (const Palette& palette : palettes()) {
        names.push_back(to_lower(palette.name));
    }
    return palettes()[parse_choice(to_lower(text), {names.begin(), names.end()})];
}

Recording planned_recording(const RenderOptions& options) {
    Recording recording = options.recording;
    Schedule& schedule = recording.schedule;
    if (schedule.first > schedule.last) {
        throw InputError{"--from {} is past the last generation, -n {}", schedule.first,
                         schedule.last};
    }
    recording.format = image_format_of(options.output);
    if (recording.format == ImageFormat::png) {
        schedule.first = schedule.last;
    }
    schedule.stride = options.stride.value_or(
        std::max<Generation>(1, ceil_div(schedule.last - schedule.first, default_most_frames)));
    recording.style.ages = recording.style.trails = !options.plain;
    return recording;
}

Framing planned_framing(const RenderOptions& options, const Recording& recording, Engine& engine) {
    ProgressLine progress;
    const Rect region =
        options.region ? *options.region
                       : *region_of_run(engine, recording.schedule, progress.listener("measuring"));
    const int side = recording.format == ImageFormat::png ? default_png_side : default_gif_side;
    return options.scale ? Framing::scaled(region, engine.rule(), *options.scale)
                         : Framing::fitted(region, engine.rule(), side);
}

void render_world(const RenderOptions& options) {
    if (!options.world.describes_world()) {
        throw InputError{
            "there is nothing to draw; give a FILE, - for standard input, or --soup 0.5"};
    }
    Recording recording = planned_recording(options);
    require_writable_path(options.output);
    World world = start_world(describe_world(options.world), options.world);
    recording.schedule.step = std::bind_front(&PasteSchedule::step, world.pastes());
    const Framing framing = planned_framing(options, recording, world.engine());
    const std::string bytes =
        *record(world.engine(), framing, recording, ProgressLine{}.listener("drawing"));
    write_file(options.output, bytes);

    const Generation frames = recording.schedule.frames();
    const std::string report =
        options.json ? nlohmann::ordered_json{{"width", framing.width()},
                                              {"height", framing.height()},
                                              {"frames", frames},
                                              {"bytes", bytes.size()}}
                           .dump()
                     : fmt::format("{}: {}x{} pixels, {} frame{}, {} kB", options.output.string(),
                                   framing.width(), framing.height(), frames,
                                   frames == 1 ? "" : "s", (bytes.size() + 999) / 1000);
    std::puts(report.c_str());
}

std::vector<Option> picture_options(RenderOptions& options) {
    using Text = const std::string&;
    Recording& recording = options.recording;
    const auto generation = [](Text text, Generation low) {
        return parse_count(text, low, max_generation);
    };
    const auto up_to = [](Text text, int high) {
        return static_cast<int>(parse_integer(text, 1, high));
    };
    return {
        {"-n,--generations", "N", "The generation of a picture, or the last of an animation",
         [&, generation](Text text) { recording.schedule.last = generation(text, 0); }, true},
        {"-o,--output", "OUT", "A picture (.png) or an animation (.gif)",
         [&](Text text) { options.output = text; }, true},
        {"--from", "N", "The first generation of an animation (default 0)",
         [&, generation](Text text) { recording.schedule.first = generation(text, 0); }},
        {"--step", "N", "Generations from one frame to the next",
         [&, generation](Text text) { options.stride = generation(text, 1); }},
        {"--fps", "N", fmt::format("Frames a second (default {})", recording.frames_per_second),
         [&, up_to](Text text) {
             recording.frames_per_second = up_to(text, GifEncoder::max_frames_per_second);
         }},
        {"--region", "X,Y,WxH", "The cells to show (default: all that the pattern visits)",
         [&](Text text) { options.region = parse_region(text); }},
        {"--scale", "N", "Pixels to a cell",
         [&, up_to](Text text) { options.scale = up_to(text, Framing::max_scale); }},
        {"--theme", "NAME", "The colours, as in the viewer",
         [&](Text text) { recording.style.palette = parse_theme(text); }},
        flag("--plain", "Leave out age colours and trails", options.plain),
        flag("--grid-lines", "Draw square cells between lines", recording.style.grid_lines),
        json_flag(options.json),
    };
}

} // namespace

Command render_command() {
    const auto options = std::make_shared<RenderOptions>();
    Command command{.name = "render",
                    .help = "Draw a pattern as a PNG picture or a GIF animation",
                    .options = world_options(options->world),
                    .action = [options] { render_world(*options); }};
    std::ranges::move(picture_options(*options), std::back_inserter(command.options));
    return command;
}

} // namespace tessera::cli
