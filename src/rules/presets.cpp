#include "rules/presets.hpp"

#include "automaton/lattice.hpp"
#include "automaton/soup.hpp"
#include "rules/formulas/wolfram.hpp"
#include "rules/rule_text.hpp"

#include <algorithm>

namespace tessera {
namespace {

constexpr std::string_view life_like_family = "Life-like";
constexpr std::string_view other_neighbourhoods_family = "Other neighbourhoods";
constexpr std::string_view isotropic_family = "Isotropic";
constexpr std::string_view generations_family = "Generations";
constexpr std::string_view larger_than_life_family = "Larger than Life";
constexpr std::string_view triangular_family = "Triangles";
constexpr std::string_view margolus_family = "Margolus blocks";
constexpr std::string_view wolfram_family = "One-dimensional";
constexpr std::string_view partitioned_family = "Partitioned";
constexpr std::string_view von_neumann_family = "Von Neumann's machines";
constexpr std::string_view tables_family = "Rule tables";

// clang-format off
constexpr auto all_presets = std::to_array<Preset>({
    {life_like_family, "Life", "B3/S23",
     "Conway's rule: chaos settles into still lifes, blinkers and gliders.", 0.35},
    {life_like_family, "HighLife", "B36/S23",
     "Much like Life, but with a small pattern that copies itself.", 0.35},
    {life_like_family, "Day & Night", "B3678/S34678",
     "Live and dead regions behave alike and slowly wear each other away.", 0.5},
    {life_like_family, "Seeds", "B2/S",
     "Every cell dies at once, yet almost any start explodes.", 0.3, 12},
    {life_like_family, "Life without Death", "B3/S012345678",
     "Nothing dies. Ladders shoot out of a spreading blot.", 0.3, 16},
    {life_like_family, "Maze", "B3/S12345",
     "Grows outwards and freezes into winding corridors.", 0.4, 16},
    {life_like_family, "Mazectric", "B3/S1234",
     "A maze with longer and straighter corridors.", 0.4, 16},
    {life_like_family, "Coral", "B3/S45678",
     "A solid reef that grows slowly at its ragged rim.", 0.5, 48},
    {life_like_family, "Diamoeba", "B35678/S5678",
     "Solid diamonds with restless edges.", 0.49},
    {life_like_family, "Anneal", "B4678/S35678",
     "A majority vote with a twist: borders smooth out like drops of oil.", 0.5},
    {life_like_family, "Replicator", "B1357/S1357",
     "Every pattern turns into eight copies of itself, again and again.", 0.5, 7},
    {life_like_family, "2x2", "B36/S125",
     "Patterns made of 2x2 blocks stay so. Soups leave many oscillators.", 0.35},
    {life_like_family, "Morley", "B368/S245",
     "Settles quickly, and is rich in slow spaceships and puffers.", 0.35},
    {life_like_family, "Gnarl", "B1/S1",
     "A single cell grows into a knotted square of lace.", 1, 1},
    {life_like_family, "Walled Cities", "B45678/S2345",
     "Busy towns grow until a still wall closes around each.", 0.2},
    {life_like_family, "Coagulations", "B378/S235678",
     "A spreading froth that leaves clots behind.", 0.4, 32},
    {life_like_family, "Amoeba", "B357/S1358",
     "Seething blobs, nearly balanced between growth and decay.", 0.4, 128},
    {life_like_family, "AntiLife", "B0123478/S01234678",
     "Life in negative. Cells are shown where they differ from the background.", 0.35},
    {other_neighbourhoods_family, "Hex Life", "B2/S34H",
     "Six neighbours on a honeycomb. Soups leave small spinning oscillators.", 0.3},
    {other_neighbourhoods_family, "Snowflake", "B1/S123456H",
     "A hexagon freezes when it touches exactly one frozen neighbour.", 1, 1},
    {other_neighbourhoods_family, "Fredkin's Parity", "B13/S13V",
     "Four neighbours, and only odd counts live: every pattern copies itself.", 0.5, 7},
    {isotropic_family, "Just Friends", "B2-a/S12",
     "Two parents that do not touch give birth. Many gliders and oscillators.", 0.2},
    {isotropic_family, "tlife", "B3/S2-i34q",
     "A calmer Life in which the T-shaped tetromino is a spaceship.", 0.35},
    {isotropic_family, "Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
     "Still, snowflake-like shapes that gliders bounce off.", 0.3},
    {isotropic_family, "LeapLife", "B2n3/S23-q",
     "Close to Life, with a small spaceship that moves like a knight.", 0.35},
    {generations_family, "Brian's Brain", "B2/S/3",
     "Cells fire, rest and fire again. Nearly everything is a spaceship.", 0.2},
    {generations_family, "Star Wars", "B2/S345/4",
     "Fleets of ships fly between fortresses that they build and wreck.", 0.3},
    {generations_family, "Frogs", "B34/S12/3",
     "Small hopping ships in a gentle chaos.", 0.3},
    {generations_family, "Fireworks", "B13/S2/21",
     "Bursts of sparks with long fading trails.", 0.01},
    {generations_family, "Bombers", "B24/S345/25",
     "Puffers cross the sky and drop bursting trails.", 0.3},
    {generations_family, "Lava", "B45678/S12345/8",
     "Hot flows creep between cooling crusts.", 0.25, 64},
    {generations_family, "Sticks", "B2/S3456/6",
     "Ships lay straight beams that others run along.", 0.3},
    {generations_family, "Swirl", "B34/S23/8",
     "Wave fronts curl into turning spirals.", 0.3},
    {generations_family, "Belzhab", "B23/S23/8",
     "Ripples and spirals like those of an oscillating chemical reaction.", 0.2, 32},
    {generations_family, "Burst", "B3468/S0235678/9",
     "Colonies swell and burst at their rims.", 0.3, 64},
    {larger_than_life_family, "Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM",
     "Ring-shaped bugs glide about and collide.", 0.5},
    {larger_than_life_family, "Majority", "R4,C0,M1,S41..81,B41..81,NM",
     "Each cell sides with most of those around it, until the borders are smooth.", 0.5},
    {larger_than_life_family, "Waffle", "R7,C0,M1,S100..200,B75..170,NM",
     "A blob grows outwards with a fine lattice inside.", 0.7, 24},
    {larger_than_life_family, "Globe", "R8,C0,M0,S163..223,B74..252,NM",
     "Round colonies with banded surfaces.", 0.4, 48},
    {larger_than_life_family, "Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM",
     "Bugs like Bosco's, twice the size and smoother.", 0.5},
    {larger_than_life_family, "Modern Art", "R10,C255,M1,S2..3,B3..3,NM",
     "A few specks unfold into slowly fading rectangles.", 0.02, 24},
    {triangular_family, "Life 4644", "B4/S456L",
     "Life on triangles, each with twelve neighbours. Soups leave oscillators.", 0.35},
    {triangular_family, "Rule 3544", "B4/S345L",
     "A livelier Life on triangles, which churns for a long time.", 0.35},
    {triangular_family, "Triangle Lace", "B1/S0123LE",
     "One triangle grows into a hexagon of lace.", 1, 1},
    {triangular_family, "Triangle Embers", "B34/S34/10L",
     "Fronts of fire cross the triangles and leave glowing ash.", 0.35},
    {margolus_family, "Critters", "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0",
     "A blob sends out gliders. Run it backwards, and they all return.", 0.5, 32},
    {margolus_family, "BBM", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15",
     "Billiard balls fly diagonally, and bounce off walls and one another.", 0.25, 64},
    {margolus_family, "HPP_Gas", "M0,8,4,12,2,10,9,14,1,6,5,13,3,11,7,15",
     "A puff of gas flies apart. Run it backwards, and it gathers again.", 0.8, 64},
    {margolus_family, "MargSingRot", "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15",
     "Lone cells circle, and slow spaceships crawl out of the crowd.", 0.3, 32},
    {margolus_family, "Tron", "M15,1,2,3,4,5,6,7,8,9,10,11,12,13,14,0",
     "A square unfolds into rings and spirals.", 1, 21},
    {margolus_family, "Sand", "M0,4,8,12,4,12,12,13,8,12,12,14,12,13,14,15",
     "Grains fall, and slide off one another.", 0.8, 64},
    {wolfram_family, "Rule 30", "W30",
     "Each row grows from the one above. From one cell, the middle looks random.", 1, 1},
    {wolfram_family, "Rule 90", "W90",
     "One cell grows into triangles within triangles.", 1, 1},
    {wolfram_family, "Rule 110", "W110",
     "Particles drift and collide on a fine pattern. It can compute anything.", 0.5, 200},
    {wolfram_family, "Rule 45", "W45",
     "Chaos on a background that flashes from row to row.", 1, 1},
    {partitioned_family, "PCA_1", "2PCA4,0,4,8,3,1,10,6,7,2,9,5,11,12,13,14,15",
     "A gas. Particles fly straight, and bounce off one another.", 0.5, 40},
    {partitioned_family, "PCA_4", "2PCA4,0,2,4,12,8,5,9,7,1,6,10,11,3,13,14,15",
     "Lone particles go round in circles, but a few together can travel.", 0.3, 40},
    {von_neumann_family, "JvN29", "JvN29",
     "The first cellular automaton. Pulses on wires of arrows build more wires.", 0},
    {von_neumann_family, "Nobili32", "Nobili32",
     "Von Neumann's rule, with three more states that let wires cross.", 0},
    {von_neumann_family, "Hutton32", "Hutton32",
     "One wire is a whole building arm: it turns, builds and draws back.", 0},
    {tables_family, "WireWorld", "WireWorld",
     "Electrons run along wires that you draw, through diodes and gates.", 0},
    {tables_family, "Langton's Ant", "Langtons-Ant",
     "Ants turn right on bare squares and left on painted ones, and flip each.", 0},
    {tables_family, "Spiral Turmite", "Turmite_181181121010",
     "An ant with two moods winds a spiral of golden rectangles.", 0},
    {tables_family, "Langton's Loops", "Langtons-Loops",
     "Signals in a loop build a copy of it, and the copies do the same.", 0},
    {tables_family, "Immigration", "Immigration",
     "Life in two colours. A new cell takes after most of its parents.", 0.35},
    {tables_family, "QuadLife", "QuadLife",
     "Life in four colours. Three different parents have a child of the fourth.", 0.35},
    {tables_family, "Cyclic", "Cyclic",
     "Each of 14 colours eats the one before it, until spirals take over.", 0.93},
    {tables_family, "Rock Paper Scissors", "RockPaperScissors",
     "Three kinds chase one another round in whirls.", 0.67},
});
// clang-format on

Grid torus_to_show(const Rule& rule) {
    // A row of triangles is tall, and what a wide rule makes is larger.
    if (lattice_of(rule) == triangular_lattice && rule.range() <= 2) {
        return Grid::torus(200, 80);
    }
    return rule.range() > 1 ? Grid::torus(384, 256) : Grid::torus(240, 160);
}

} // namespace

std::span<const Preset> presets() {
    return all_presets;
}

const Preset* find_preset(const Rule& rule) {
    static const std::vector<Rule> rules = [] {
        std::vector<Rule> parsed;
        parsed.reserve(std::size(all_presets));
        for (const Preset& preset : all_presets) {
            parsed.push_back(parse_rule(preset.rule).rule);
        }
        return parsed;
    }();
    const auto index = static_cast<std::size_t>(std::ranges::find(rules, rule) - rules.begin());
    return index < all_presets.size() ? &all_presets.at(index) : nullptr;
}

Pattern showcase(const Rule& rule, std::uint64_t seed) {
    constexpr Preset unnamed{.name = "Soup", .description = "Random cells.", .density = 0.4};
    const Preset* const known = find_preset(rule);
    const Preset& preset = known != nullptr ? *known : unnamed;
    const Description description{.name = std::string{preset.name},
                                  .comments = {std::string{preset.description}}};
    if (wolfram_number(rule)) {
        // From one cell at the top, the picture reaches the sides just as it reaches the bottom.
        const Grid page = Grid::plane(301, 151);
        const Rect row =
            Rect::centred(preset.patch > 0 ? preset.patch : 100, 1).translated({0, page.area().y});
        return {.cells = soup_cells({preset.density, seed}, row),
                .rule = rule,
                .grid = page,
                .description = description};
    }
    const Grid grid = torus_to_show(rule);
    const Rect patch = preset.patch > 0 ? Rect::centred(preset.patch, preset.patch) : grid.area();
    return {.cells = soup_cells({preset.density, seed}, patch, rule),
            .rule = rule,
            .grid = grid,
            .description = description};
}

} // namespace tessera
