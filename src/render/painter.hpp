#pragma once

#include "automaton/engine.hpp"
#include "render/cell_past.hpp"
#include "render/framing.hpp"
#include "render/notes/captions.hpp"
#include "render/notes/cell_notes.hpp"
#include "render/picture.hpp"
#include "render/state_colours.hpp"

#include <cstdint>
#include <functional>
#include <vector>

namespace tessera {

struct PictureStyle {
    Palette palette = palettes().front();
    /// Colour live cells by their age.
    bool ages = true;
    /// Let cells fade after they die.
    bool trails = true;
    /// Plain tiles between lines, in place of rounded ones.
    bool grid_lines = false;
    /// What came before the first look at the world, where that is known.
    CellPast past;
    /// If there is one, it says what to write in the cells of a region, which are then plain.
    std::function<std::vector<CellNote>(Engine&, const Rect&)> notes;
    std::vector<Caption> captions;
};

/// Draws a world on the processor, for files and thumbnails. It reads only Engine::overview, so its
/// cost follows the picture's size and not the world's.
class Painter {
public:
    /// After this many looks at a world, ages and trails no longer depend on what came before.
    static constexpr int memory = 24;

    Painter(const Framing& framing, const PictureStyle& style);

    /// Takes in the world as it is now. Ages and trails advance by one with each look.
    void look_at(Engine& engine);
    /// The world at the last look.
    [[nodiscard]] Picture paint() const;

private:
    /// What a pixel shows. It is the same in every frame.
    struct Source {
        std::uint32_t square = 0;
        /// How much of the pixel the square's tile covers.
        std::uint8_t cover = 0;
        /// The same for the dot that a trail is.
        std::uint8_t dot_cover = 0;
    };

    [[nodiscard]] std::uint8_t next_tone(std::uint8_t tone, std::uint8_t value, int states) const;
    [[nodiscard]] bool shows_states() const;
    /// The notes, if the picture has room for their colours, and the captions.
    void write_words(Picture& picture) const;
    /// Turns the tones of the first look into those that the style's past would have left.
    void recall_past();

    Framing framing_;
    PictureStyle style_;
    /// As of the last look. With a rule's own colours, the tones of single cells are their states.
    StateColours colours_{{}, style_.palette};
    std::vector<Source> sources_;
    /// For each square of the viewport; painter.cpp explains tones.
    std::vector<std::uint8_t> tones_;
    /// Where squares of many cells show states: the most that each may cover of a pixel.
    std::vector<std::uint8_t> strengths_;
    double density_gain_ = 1;
    std::vector<CellNote> notes_;
    bool looked_ = false;
};

/// One look at the world as it is now. The engine is only read.
[[nodiscard]] Picture still_picture(Engine& engine, const Framing& framing,
                                    const PictureStyle& style);

} // namespace tessera
