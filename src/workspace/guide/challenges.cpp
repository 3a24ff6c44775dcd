#include "workspace/guide/pages.hpp"
#include "world/excerpt.hpp"

#include <fmt/format.h>

#include <array>

namespace tessera {
namespace {

template <PatternKind Kind>
bool is_from_the_start(const Identity& found, const Cells& /*cells*/) {
    return found.kind == Kind && found.generations == 0;
}

constexpr auto all_challenges = std::to_array<Challenge>({
    {.key = "four",
     .title = "Stand still",
     .task = "Draw four cells that never change. That is a still life.",
     .hint = "Each of them needs 2 or 3 neighbours. Keep them close together.",
     .scene = {.counts = true},
     .fewest = 4,
     .most = 4,
     .is_met = is_from_the_start<PatternKind::still_life>},
    {.key = "mend",
     .title = "Mend the loaf",
     .task = "This still life has lost a cell. Put it back.",
     .hint = "Two live cells have only 1 neighbour. Give both another.",
     .scene = {.cells = "b2o$o2bo$bo$2bo!", .counts = true},
     .fewest = 1,
     .most = 1,
     .is_met = is_from_the_start<PatternKind::still_life>},
    {.key = "six",
     .title = "Six stand still",
     .task = "Make a still life of six cells.",
     .hint = "Try a ring. No empty cell may show a 3.",
     .scene = {.counts = true},
     .fewest = 6,
     .most = 6,
     .is_met = is_from_the_start<PatternKind::still_life>},
    {.key = "fade",
     .title = "Fade away",
     .task = "Draw up to eight cells that last three generations or more, and then are all gone.",
     .hint = "A slanting line loses both its ends in each generation.",
     .scene = {.speed = 2, .counts = true},
     .fewest = 1,
     .most = 8,
     .is_met =
         [](const Identity& found, const Cells&) {
             return found.kind == PatternKind::dies && found.generations >= 3;
         }},
    {.key = "blink",
     .title = "Six that blink",
     .task = "Draw six cells that change, and come back as they were.",
     .hint = "Lay one row of three on another, shifted by a cell.",
     .scene = {.counts = true},
     .fewest = 6,
     .most = 6,
     .is_met = is_from_the_start<PatternKind::oscillator>},
    {.key = "glider",
     .title = "Finish the glider",
     .task = "Add one cell, so that this shape travels.",
     .hint = "The new cell touches the top one at a corner.",
     .scene = {.cells = "2bo$3o!", .in_view = 16, .counts = true},
     .fewest = 1,
     .most = 1,
     .is_met = [](const Identity& found,
                  const Cells&) { return found.kind == PatternKind::spaceship; }},
    {.key = "grow",
     .title = "Four become twelve",
     .task = "Draw four cells that end up as twelve.",
     .hint = "Try the letter T.",
     .scene = {.in_view = 14},
     .fewest = 4,
     .most = 4,
     .is_met = [](const Identity& found,
                  const Cells&) { return found.cycle && found.cycle->min_population == 12; }},
    {.key = "stop",
     .title = "Stop the glider",
     .task = "Put up to eight cells in its way, so that nothing travels on. Leave a gap.",
     .hint = "It goes down and to the right. Try a square of four there, and move it if need be.",
     .scene = {.cells = "bo$2bo$3o!", .in_view = 22, .speed = 10},
     .fewest = 1,
     .most = 8,
     .gap = 2,
     .is_met =
         [](const Identity& found, const Cells&) {
             return found.kind != PatternKind::spaceship && found.kind != PatternKind::unknown;
         }},
    {.key = "row",
     .title = "The long pulse",
     .task = "Draw one straight row that ends up repeating, but takes more than two generations "
             "to do so.",
     .hint = "Its length is between 8 and 12.",
     .scene = {.in_view = 20, .speed = 8},
     .fewest = 1,
     .most = 20,
     .is_met =
         [](const Identity& found, const Cells& cells) {
             const Rect box = cells.bounds();
             return std::min(box.width, box.height) == 1 && found.cycle && found.cycle->period > 2;
         }},
    {.key = "long",
     .title = "A long life",
     .task = "Draw five cells that take more than 100 generations to settle.",
     .hint = "Take the T of four, and add a cell beside one end of its bar.",
     .scene = {.in_view = 30, .speed = 30},
     .fewest = 5,
     .most = 5,
     .is_met = [](const Identity& found, const Cells&) { return found.generations > 100; }},
    {.key = "freeze",
     .title = "Freeze the blinker",
     .task = "Find a rule in which this shape never changes.",
     .hint = "Every live cell must survive with its number, and no empty one be born with its own.",
     .scene = {.cells = "3o!", .in_view = 9, .counts = true, .has_rule_switches = true},
     .is_met = is_from_the_start<PatternKind::still_life>},
    {.key = "travel",
     .title = "A rule to fly by",
     .task = "Find a rule in which this shape travels.",
     .hint = "Let none survive. Which number would draw the same shape one row lower?",
     .scene = {.cells = "o2bo$b2o!", .counts = true, .has_rule_switches = true},
     .is_met = is_from_the_start<PatternKind::spaceship>},
});

std::string so_many(std::int64_t count, std::string_view things) {
    return fmt::format("{} {}{}", count, things, count == 1 ? "" : "s");
}

std::string fate_in_words(const Identity& found) {
    const std::string time = so_many(found.generations, "generation");
    if (!found.cycle) {
        return fmt::format("It {} after {}.",
                           found.kind == PatternKind::dies ? "is gone" : "is still changing", time);
    }
    std::string habit = found.kind == PatternKind::spaceship ? "travels" : "never changes";
    if (found.kind == PatternKind::oscillator) {
        habit = "repeats every " + so_many(found.cycle->period, "generation");
    }
    return found.generations == 0
               ? fmt::format("It {}.", habit)
               : fmt::format("After {} it has {}, and {}.", time,
                             so_many(found.cycle->min_population, "cell"), habit);
}

/// Empty if the attempt keeps to the challenge's terms.
std::string broken_term(const Challenge& challenge, const Pattern& attempt) {
    if (attempt.rule != Rule{} || attempt.grid != Grid{}) {
        return "This one is for Life's own rule and grid. Start again.";
    }
    // The given cells may have run for a while before others were added.
    constexpr Generation longest_run = 10'000;
    const auto engine = side_engine({challenge.scene.given()});
    engine->step(std::clamp<Generation>(attempt.generation, 0, longest_run));
    const Cells given = engine->read(everywhere);
    Cells added = attempt.cells;
    added.erase(given);
    const std::int64_t count = added.population();
    if (count + given.population() != attempt.cells.population() ||
        (challenge.gap == 0 && given != challenge.scene.given())) {
        return "The cells that were there must stay as they were. Start again.";
    }
    if (count < challenge.fewest || count > challenge.most) {
        return fmt::format("You have drawn {}, and it takes {}{}.", so_many(count, "cell"),
                           challenge.fewest < challenge.most ? "1 to " : "", challenge.most);
    }
    if (challenge.gap > 0 && !added.cropped(given.bounds().expanded(challenge.gap)).empty()) {
        return fmt::format("That is too close. Leave a gap of {}.", so_many(challenge.gap, "cell"));
    }
    return {};
}

} // namespace

Verdict Challenge::judge(const Pattern& attempt) const {
    const bool of_rule = scene.has_rule_switches;
    if (std::string broken = of_rule ? "" : broken_term(*this, attempt); !broken.empty()) {
        return {false, std::move(broken)};
    }
    const Cells cells = of_rule ? scene.given() : attempt.cells;
    // Many rules fill all the room that they can reach.
    const Identity found =
        identify(*side_engine({cells, attempt.rule}), of_rule ? 50 : 400).value_or(Identity{});
    return {is_met(found, cells), fate_in_words(found)};
}

std::span<const Challenge> challenges() {
    return all_challenges;
}

} // namespace tessera
