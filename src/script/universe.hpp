#pragma once

#include "engines/engines.hpp"
#include "formats/viewer_script/paste_schedule.hpp"
#include "render/palette.hpp"

#include <map>

namespace tessera::script {

/// What Golly keeps with a pattern, and puts back when that is reset.
struct Setup {
    /// Empty if nothing is selected.
    Rect selection;
    /// A place in `algorithms()`. It only decides what the script is told.
    std::size_t algorithm = 0;
    /// A step is `base` to the power of `exponent` generations.
    std::int64_t base = 10;
    std::int64_t exponent = 0;
    /// Those that the script has set, by state.
    std::map<int, Colour> colours;

    /// Empty if it is more than can be counted.
    [[nodiscard]] std::optional<Generation> step() const;
};

/// The world that a script works on. It keeps no history but its start, and gives its cells to an
/// engine only to step them, so that a change of one cell or a new beginning costs next to nothing.
class Universe {
public:
    explicit Universe(EngineOptions options) : options_{std::move(options)} {}

    Setup setup;
    Description description;

    /// Begins again with another pattern.
    void load(Pattern pattern);
    /// The same for one that the user has already. `start` gives what it was at `first`.
    void adopt(Pattern pattern, Generation first, std::function<Pattern()> start);
    /// With the same start, and no engine.
    [[nodiscard]] std::shared_ptr<Universe> copy();
    /// Goes back to the cells as they were before the first step.
    void reset();

    [[nodiscard]] const Rule& rule() const { return held_.rule; }
    [[nodiscard]] const Grid& grid() const { return held_.grid; }
    [[nodiscard]] Generation generation() const { return held_.generation; }
    /// Drops the cells outside the grid, and lowers states to the highest that the rule has.
    void set_rule(const Rule& rule, const Grid& grid);
    void set_generation(Generation generation);

    /// These two throw InputError for a cell outside the grid, or a state that the rule lacks.
    [[nodiscard]] State at(Point cell);
    void set(Point cell, std::int64_t state);
    [[nodiscard]] Cells read(const Rect& region = everywhere);
    /// Kills all in `region`, and adds those of `cells` that the grid has room for.
    void replace(const Rect& region, const Cells& cells);
    void replace_all(Cells cells);
    [[nodiscard]] const Statistics& statistics();
    [[nodiscard]] bool empty();
    [[nodiscard]] Pattern pattern() { return {read(), rule(), grid(), generation()}; }
    [[nodiscard]] Pattern described_pattern() {
        return {read(), rule(), grid(), generation(), description};
    }

    [[nodiscard]] const PasteSchedule& pastes() const { return pastes_; }
    [[nodiscard]] bool awaits_pastes() const {
        return pastes_.next_after(generation()).has_value();
    }
    /// Makes the pastes of a post on the way. Stops short if interrupted.
    void step(Generation count, const Interrupt& interrupt);

    /// How the present came from the pattern that was adopted.
    struct Course {
        bool replaced = false;
        /// What it has been stepped from, with no change since. Null if that is not known.
        std::shared_ptr<const Pattern> run_from;
    };
    [[nodiscard]] const Course& course() const { return course_; }
    /// Goes up with every change of the cells, the rule or the generation. `adopt` leaves it at 0.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    /// A copy of a chunk, for reading and setting single cells.
    struct Square {
        Cells::Chunk planes;
        /// What an engine has there.
        Cells::Chunk before;
        bool changed = false;
    };

    void hold(Pattern pattern);
    void note_edit();
    /// Throws InputError if the cell is outside the grid.
    [[nodiscard]] Square& square_of(Point cell);
    void open_square(Point corner);
    void give_to(Engine& engine, const Pattern& pattern);
    /// Puts the squares back among the other cells.
    void flush();
    [[nodiscard]] bool suits_light_engine() const;
    [[nodiscard]] Engine& light_engine();
    [[nodiscard]] Engine& chosen_engine();
    void run_engine(Generation goal, const Interrupt& interrupt);

    EngineOptions options_;
    /// The sparse engine, which loads a small pattern in microseconds.
    std::unique_ptr<Engine> light_;
    std::unique_ptr<Engine> chosen_;
    /// One of those two, or null while `held_` has all the cells.
    Engine* engine_ = nullptr;
    /// It has no cells while an engine has them.
    Pattern held_;
    /// By their corners.
    std::map<Point, Square> squares_;
    /// The one that was used last, which is nearly always the next one's too.
    std::pair<const Point, Square>* latest_ = nullptr;
    Rect area_ = everywhere;
    PasteSchedule pastes_;
    std::optional<Statistics> statistics_;

    Generation first_generation_ = 0;
    std::function<Pattern()> start_;
    Setup start_setup_;
    Course course_;
    std::uint64_t revision_ = 0;
};

/// With each state of `states` or more lowered to the one below that.
[[nodiscard]] Cells within_states(Cells cells, int states);

} // namespace tessera::script
