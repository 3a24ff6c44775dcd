#include "analysis/census/object_names.hpp"
#include "analysis/search/search_file.hpp"
#include "catch.hpp"
#include "census/specimens.hpp"
#include "support/files.hpp"
#include "temporary_folder.hpp"

using namespace tessera;

namespace {

SearchRecord searched(const SoupSeries& series, SoupRange range, int threads = 2) {
    SearchRecord record{series};
    search_soups(record, range, {.threads = threads}, [] { return false; });
    return record;
}

SoupSeries life_soups() {
    return {Rule{}, "tessera"};
}

} // namespace

TEST_CASE("a soup is the SHA-256 of its seed and number, highest bit first") {
    // The first two rows, against `printf abc0 | sha256sum`.
    CellList rows = SoupSeries{Rule{}, "abc"}.soup(0);
    std::erase_if(rows, [](const ListedCell& cell) { return cell.at.y > 1; });
    unsigned bits = 0;
    for (const auto& [cell, state] : rows) {
        bits |= 0x8000'0000U >> (16 * cell.y + cell.x);
    }
    CHECK(bits == 0x56ABFBD7U);
}

TEST_CASE("soup 57413 of the seed tessera leaves a figure eight") {
    const SoupTally tally = searched(life_soups(), {57'400, 20}).tally;
    CHECK(tally.finds.at("xp8_gk2gb3z11") == Occurrences{1, {57'413}});
}

TEST_CASE("switch engines get Catagolue's codes, and the rest of their soup is counted") {
    const auto [soup, apgcode] = GENERATE(table<SoupNumber, std::string>({
        {25'339, "yl144_1_16_afb5f3db909e60548f086e22ee3353ac"},
        {95'787, "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326"},
    }));
    const SoupTally tally = searched({Rule{}, "puffers"}, {soup, 1}).tally;
    CHECK(tally.finds.at(apgcode) == Occurrences{1, {soup}});
    CHECK(tally.finds.contains("xs4_33"));
    CHECK_THAT(name_or_kind(apgcode, Rule{}), mentions("switch engine"));
}

TEST_CASE("soups of Generations and range rules leave what apgluxe 4.2 finds in them") {
    const SoupSeries six_states{parse_rule("23/34/6").rule, "a"};
    CHECK(searched(six_states, {161, 1}).tally.finds.contains("xq14_35dis_022c_022c_w24"));
    CHECK(searched(six_states, {0, 1})
              .tally.finds.contains("yl24_1_8_0b2665b0a8568c7ed1b65d54dc288cd3"));
    CHECK(searched({parse_rule("Bosco").rule, "tessera"}, {89, 1})
              .tally.finds.contains("xq16_gc6217uussz17vuuuvf73"));
}

TEST_CASE("a search from before guns and puffers were counted counts its unresolved soups again") {
    const SoupSeries series{Rule{}, "puffers"};
    SearchRecord old = searched(series, {25'337, 2});
    old.tally.add(25'339, Ash{SettleResult::too_long});
    old.add(searched(series, {25'340, 2}));
    const std::string flag = "\"counts_growth\":true,";
    std::string json = to_json(old);
    SearchRecord record = read_search(json.erase(json.find(flag), flag.size()));
    CHECK(record.tally == old.tally);

    record.add(searched(series, {25'342, 2}));
    record = read_search(to_json(record));
    CHECK_FALSE(record.counts_growth);
    search_soups(record, {25'337, 8}, {}, [] { return false; });
    CHECK(record.counts_growth);
    CHECK(record.tally == searched(series, {25'337, 8}).tally);
}

TEST_CASE("each symmetry gives the counts of apgluxe 4.2") {
    // Objects and blocks in the first 25 soups.
    const auto [name, objects, blocks] = GENERATE(table<std::string, int, int>({
        {"C1", 651, 179},    {"C2_1", 682, 232},  {"C2_2", 688, 204},   {"C2_4", 823, 249},
        {"C4_1", 1044, 328}, {"C4_4", 592, 192},  {"D2_+1", 608, 174},  {"D2_+2", 650, 163},
        {"D2_x", 359, 100},  {"D4_+1", 756, 224}, {"D4_+2", 506, 210},  {"D4_+4", 774, 267},
        {"D4_x1", 491, 162}, {"D4_x4", 758, 268}, {"D8_1", 514, 132},   {"D8_4", 320, 113},
        {"8x32", 610, 181},  {"4x64", 987, 302},  {"2x128", 1215, 347}, {"1x256", 701, 62},
    }));
    CAPTURE(name);
    const SoupTally tally = searched({Rule{}, "tessera", parse_symmetry(name)}, {0, 25}).tally;
    CHECK(tally.objects() == objects);
    CHECK(tally.finds.at("xs4_33").count == blocks);
}

TEST_CASE("parts add up to the whole, in any order and on any number of threads") {
    const SoupTally whole = searched(life_soups(), {0, 400}, 1).tally;
    SearchRecord sum = searched(life_soups(), {300, 100}, 3);
    sum.add(searched(life_soups(), {0, 7}));
    sum.add(searched(life_soups(), {7, 293}));
    CHECK(sum.tally == whole);
    CHECK(whole.finds.at("xs4_33").soups.size() == SoupTally::max_samples);

    CHECK_THROWS_WITH(sum.add(searched(life_soups(), {399, 2})), mentions("soups 399 to 399"));
    CHECK_THROWS_WITH(sum.add(searched({Rule{}, "other"}, {400, 2})), mentions("different"));
    CHECK(sum.tally == whole);
}

TEST_CASE("a search fills in only the soups that its record lacks") {
    SearchRecord record = searched(life_soups(), {20, 10});
    search_soups(record, {0, 50}, {}, [] { return false; });
    CHECK(record.tally == searched(life_soups(), {0, 50}).tally);
}

TEST_CASE("an explosive rule stops a search after a few soups, which are listed") {
    const SoupTally tally = searched({parse_rule("B2/S").rule, "tessera"}, {5, 1'000'000}).tally;
    CHECK(tally.explosive());
    CHECK(tally.soups() == 10);
    CHECK(tally.unresolved == Occurrences{10, {5, 6, 7, 8, 9, 10, 11, 12, 13, 14}});
    CHECK(tally.finds.empty());
}

TEST_CASE("a record comes back from its file, and a damaged file is refused with the reason") {
    const TemporaryFolder folder;
    const SearchRecord record =
        searched({parse_rule("B36/S23").rule, "\"100%\" é", parse_symmetry("d2_+1")}, {3, 30});
    const std::string json = to_json(record);
    write_file(folder / "part.json", json);
    const SearchRecord loaded = load_search(folder / "part.json");
    CHECK(loaded.series == record.series);
    CHECK(loaded.tally == record.tally);

    const auto [from, to, reason] = GENERATE(table<std::string, std::string, std::string>({
        {"\"version\":1", "\"version\":2", "version 2"},
        {"\"xs4_33\":", "\"xs4_33\":1", "do not add up"},
        {"\"first\":3", "\"first\":300", "does not list soups of this search"},
        {"\"seed\"", "\"root\"", "\"seed\" is missing"},
        {"\"samples\"", "", "not a whole JSON object"},
    }));
    write_file(folder / "part.json", std::string{json}.replace(json.find(from), from.size(), to));
    CHECK_THROWS_WITH(load_search(folder / "part.json"), mentions(reason));
}

TEST_CASE("a symmetric fill stays in its region, keeps its density and has its symmetries") {
    const Symmetry& symmetry = GENERATE(from_range(square_symmetries()));
    CAPTURE(symmetry.name);
    const Rect region{100, -7, 81, 80};
    const Cells cells = symmetric_soup({0.3, 5}, region, symmetry);
    const Rect bounds = cells.bounds();
    CHECK(region.contains(bounds));
    CHECK(cells.population() == Approx(0.3 * 80 * 80).epsilon(0.15));

    // The digit of a name is the number of the square's symmetries that leave it as it is.
    const Cells shape = cells.translated(-bounds.origin());
    const ApgcodeSearch search{Rule{}};
    const auto kept = std::ranges::count_if(search.orientations(), [&](const auto& orientation) {
        Cells image;
        shape.for_each_cell([&](Point cell, State state) { image.set(orientation(cell), state); });
        return image.translated(-image.bounds().origin()) == shape;
    });
    CHECK(kept == symmetry.name[1] - '0');
}
