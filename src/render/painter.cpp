#include "render/painter.hpp"

#include "render/far_view.hpp"

#include <glm/vec3.hpp>

#include <cmath>
#include <utility>

// A picture has 255 colours at most, so they are dealt out ahead of time. A square has one of 63
// tones, and each tone comes in four strengths, for the smooth edge of its tile.

namespace tessera {
namespace {

/// A stretch of tones that shades from one colour to another.
struct ToneRamp {
    int first = 0;
    int count = 1;

    [[nodiscard]] constexpr int end() const { return first + count; }
    [[nodiscard]] constexpr bool has(int tone) const { return tone >= first && tone < end(); }
    [[nodiscard]] double position_of(int tone) const { return (tone - first) / (count - 1.0); }
    [[nodiscard]] int at(double position) const {
        return first + static_cast<int>(std::lround(position * (count - 1)));
    }
};

constexpr int empty_tone = 0;
constexpr int outside_tone = 1;
constexpr ToneRamp age_tones{2, 10};
constexpr ToneRamp trail_tones{age_tones.end(), Painter::memory - 1};
constexpr ToneRamp dying_tones{trail_tones.end(), 16};
constexpr ToneRamp density_tones{dying_tones.end(), 12};
constexpr int cover_levels = 4;
static_assert(density_tones.end() * cover_levels <= 255);

/// Smaller tiles have no room for a gap.
constexpr int smallest_tile_with_gap = 4;

Colour tone_colour(int tone, const Palette& palette, double gain) {
    if (age_tones.has(tone)) {
        return mix(palette.newborn, palette.old, std::sqrt(age_tones.position_of(tone)));
    }
    if (trail_tones.has(tone)) {
        const double left = 1 - (tone - trail_tones.first) / static_cast<double>(trail_tones.count);
        return mix(palette.background, palette.trail, left * left);
    }
    if (dying_tones.has(tone)) {
        return mix(palette.dying_first, palette.dying_last, dying_tones.position_of(tone));
    }
    if (density_tones.has(tone)) {
        const double fullness = density_tones.position_of(tone); // The density's square root.
        return mix(palette.background, mix(palette.old, palette.newborn, fullness),
                   far_brightness(fullness * fullness, gain));
    }
    return tone == outside_tone ? palette.outside : palette.background;
}

/// The tones of states come after those of empty space and of the outside, as far as they go.
constexpr int last_state_tone = 253;

int tone_of_state(int state) {
    return state == 0 ? empty_tone : std::min(outside_tone + state, last_state_tone);
}

/// The colour of each tone, where its tile covers a pixel.
std::vector<Colour> tone_colours(const StateColours& colours, bool of_states, double gain) {
    const int count = of_states ? tone_of_state(colours.states - 1) + 1 : density_tones.end();
    std::vector<Colour> tones;
    tones.reserve(static_cast<std::size_t>(count));
    for (int tone = 0; tone < count; ++tone) {
        tones.push_back(of_states && tone > outside_tone
                            ? colours.of_state(tone - outside_tone)
                            : tone_colour(tone, colours.palette, gain));
    }
    return tones;
}

/// For a pixel that is `depth` pixels inside a shape.
std::uint8_t cover_at(double depth) {
    // A depth between two levels must go the same way in every cell, whatever its rounding errors.
    constexpr double tie_break = 1e-6;
    return static_cast<std::uint8_t>(
        std::lround(std::clamp(depth + 0.5 + tie_break, 0.0, 1.0) * (cover_levels - 1)));
}

/// `levels` shades of each tone, from the gap's colour to its own. With one, the gap's comes last.
std::vector<Colour> shades_of(const std::vector<Colour>& tones, Colour gap, int levels) {
    std::vector<Colour> shades;
    for (int tone = 0; const Colour tile : tones) {
        for (int cover = cover_levels - levels; cover < cover_levels; ++cover) {
            shades.push_back(tone == outside_tone ? tile
                                                  : mix(gap, tile, cover / (cover_levels - 1.0)));
        }
        ++tone;
    }
    if (levels == 1) {
        shades.push_back(gap);
    }
    return shades;
}

/// How many colours write_caption adds for these.
std::size_t shades_for(const std::vector<Caption>& captions) {
    std::vector<std::optional<Colour>> inks;
    for (const Caption& caption : captions) {
        if (std::ranges::count(inks, caption.colour) == 0) {
            inks.push_back(caption.colour);
        }
    }
    return 4 * inks.size();
}

/// Where there is one shade of each tone: the tone's own, or the gap's.
int sharp_shade(int tone, int cover, std::size_t tones) {
    return 2 * cover >= cover_levels || tone == outside_tone ? tone : static_cast<int>(tones);
}

} // namespace

Painter::Painter(const Framing& framing, const PictureStyle& style)
    : framing_{framing}, style_{style} {
    const Rect squares = framing.viewport().squares;
    tones_.resize(static_cast<std::size_t>(squares.area()), empty_tone);

    const double scale = framing.scale();
    const double radius = style.grid_lines ? 0 : scale / 4;
    const double margin = style.grid_lines ? 0.6 : std::max(0.4, scale / 20);
    sources_.reserve(static_cast<std::size_t>(std::int64_t{framing.width()} * framing.height()));
    for_each_point({0, 0, framing.width(), framing.height()}, [&](Point pixel) {
        const auto [square, depth] = framing.locate(pixel, radius + margin);
        const Point local = square - squares.origin();
        Source source{static_cast<std::uint32_t>(local.y * squares.width + local.x),
                      cover_levels - 1, cover_levels - 1};
        if (scale >= smallest_tile_with_gap) {
            source.cover = cover_at(depth - margin);
            source.dot_cover =
                style.trails ? cover_at(framing.locate(pixel, scale / 2).depth - 0.3 * scale) : 0;
        }
        sources_.push_back(source);
    });
}

bool Painter::shows_states() const {
    return !colours_.own.empty() ||
           (framing_.viewport().level > 0 ? colours_.states > 2 : style_.notes != nullptr);
}

std::uint8_t Painter::next_tone(std::uint8_t tone, std::uint8_t value, int states) const {
    int next = empty_tone;
    if (shows_states()) {
        next = tone_of_state(value);
    } else if (value == 0) {
        // Under a Generations rule the dying states are the trail.
        if (style_.trails && colours_.own.empty() &&
            (age_tones.has(tone) || density_tones.has(tone))) {
            next = trail_tones.first;
        } else if (trail_tones.has(tone) && trail_tones.has(tone + 1)) {
            next = tone + 1;
        }
    } else if (framing_.viewport().level > 0) {
        next = density_tones.at(std::sqrt(value / 255.0));
    } else if (value > 1) {
        next = dying_tones.at((value - 2.0) / std::max(states - 3, 1));
    } else if (style_.ages && age_tones.has(tone)) {
        next = std::min(tone + 1, age_tones.end() - 1);
    } else {
        next = age_tones.first;
    }
    return static_cast<std::uint8_t>(next);
}

void Painter::look_at(Engine& engine) {
    const Viewport viewport = framing_.viewport();
    std::vector<std::uint8_t> values = engine.overview(viewport);
    const Rect inside = engine.grid().area().in_blocks(viewport.side(), viewport.side());
    const int states = engine.rule().states;
    colours_ = {engine.rule(), style_.palette};
    if (viewport.level > 0 && !looked_) {
        density_gain_ = density_gain(engine.statistics(), viewport.level);
    }
    if (viewport.level > 0 && shows_states()) {
        strengths_ = std::exchange(values, engine.overview(viewport.for_states()));
        for (std::uint8_t& strength : strengths_) {
            strength = cover_at(far_brightness(strength / 255.0, density_gain_) - 0.5);
        }
    }
    if (style_.notes && framing_.scale() >= NoteWriter::smallest_cell) {
        notes_ = style_.notes(engine, viewport.squares);
    }
    std::size_t index = 0;
    for_each_point(viewport.squares, [&](Point square) {
        tones_[index] = inside.contains(square) ? next_tone(tones_[index], values[index], states)
                                                : outside_tone;
        ++index;
    });
    if (!std::exchange(looked_, true) && viewport.level == 0 && !shows_states()) {
        recall_past();
    }
}

void Painter::recall_past() {
    // The window's trails last twice as long as there are tones for.
    constexpr int generations_per_trail_tone = 2;
    const Rect squares = framing_.viewport().squares;
    for_each_point(squares.intersected(style_.past.region), [&](Point cell) {
        const Point local = cell - squares.origin();
        std::uint8_t& tone = tones_[static_cast<std::size_t>(local.y * squares.width + local.x)];
        const int span = style_.past.span_at(cell);
        const int fading = trail_tones.first + span / generations_per_trail_tone;
        if (style_.ages && age_tones.has(tone)) {
            tone = static_cast<std::uint8_t>(std::min(tone + span, age_tones.end() - 1));
        } else if (style_.trails && tone == empty_tone && trail_tones.has(fading)) {
            tone = static_cast<std::uint8_t>(fading);
        }
    });
}

Picture Painter::paint() const {
    std::vector<Colour> tones = tone_colours(colours_, shows_states(), density_gain_);
    if (!shows_states() && framing_.viewport().level == 0) {
        tones.resize(density_tones.first);
    }
    const Colour gap =
        style_.grid_lines ? colours_.palette.grid_lines : colours_.palette.background;
    // Many tones leave no room for smooth edges, and then all share the last colour for the gap.
    const std::size_t for_words =
        (style_.notes ? NoteWriter::colours_needed : 0) + shades_for(style_.captions);
    const int levels = tones.size() * cover_levels + for_words <= 255 ? cover_levels : 1;
    Picture picture{framing_.width(), framing_.height()};
    picture.colours = shades_of(tones, gap, levels);
    picture.pixels.reserve(sources_.size());
    // Empty space is one flat colour unless it has lines, which keeps files small.
    const bool has_trails = !shows_states();
    for (auto [square, cover, dot_cover] : sources_) {
        int tone = tones_[square];
        if (has_trails && trail_tones.has(tone)) {
            tone = dot_cover > 0 ? tone : empty_tone;
            cover = dot_cover > 0 ? dot_cover : cover;
        } else if (!strengths_.empty() && levels > 1 && tone > outside_tone) {
            cover = std::min(cover, strengths_[square]);
        }
        const bool flat =
            !style_.grid_lines && (tone == empty_tone || cover == 0) && tone != outside_tone;
        const int index =
            levels == 1 ? sharp_shade(tone, cover, tones.size()) : tone * cover_levels + cover;
        picture.pixels.push_back(static_cast<std::uint8_t>(flat ? 0 : index));
    }
    if (style_.notes || !style_.captions.empty()) {
        write_words(picture);
    }
    return picture;
}

void Painter::write_words(Picture& picture) const {
    // Whatever a tile's shape, its middle is the mean of its pixels. The third sum counts them.
    std::vector<glm::dvec3> sums(tones_.size());
    for_each_point({0, 0, picture.width, picture.height},
                   [&, source = sources_.begin()](Point pixel) mutable {
                       sums[(source++)->square] += glm::dvec3{pixel.x, pixel.y, 1};
                   });
    const Viewport viewport = framing_.viewport();
    const auto middle_of = [&](Point cell) -> std::optional<glm::dvec2> {
        const Point square =
            Viewport::covering({cell.x, cell.y, 1, 1}, viewport.level).squares.origin();
        const Point local = square - viewport.squares.origin();
        const glm::dvec3 sum =
            viewport.squares.contains(square)
                ? sums[static_cast<std::size_t>(local.y * viewport.squares.width + local.x)]
                : glm::dvec3{};
        return sum.z > 0 ? std::optional{glm::dvec2{sum} / sum.z + 0.5} : std::nullopt;
    };
    if (style_.notes && picture.colours.size() + NoteWriter::colours_needed <= 255) {
        NoteWriter writer{picture, colours_.of_state(0), colours_.of_state(1)};
        for (const CellNote& note : notes_) {
            if (const std::optional<glm::dvec2> middle = middle_of(note.cell)) {
                writer.write(note, *middle, framing_.scale());
            }
        }
    }
    for (const Caption& caption : style_.captions) {
        if (const std::optional<glm::dvec2> middle = middle_of(caption.cell)) {
            write_caption(picture, caption, {std::lround(middle->x), std::lround(middle->y)});
        }
    }
}

Picture still_picture(Engine& engine, const Framing& framing, const PictureStyle& style) {
    Painter painter{framing, style};
    painter.look_at(engine);
    return painter.paint();
}

} // namespace tessera
