#include "automaton/marking.hpp"
#include "automaton/state_styles.hpp"
#include "automaton/table/rule_table.hpp"
#include "catch.hpp"
#include "formats/pasted_text.hpp"
#include "formats/rule_search.hpp"
#include "formats/zip/archives.hpp"
#include "platform/environment.hpp"
#include "platform/folders.hpp"
#include "sketch.hpp"
#include "support/files.hpp"
#include "temporary_folder.hpp"

#include <zip.h>

using namespace tessera;

namespace {

/// Each live cell turns to state `next`.
std::string table_giving(int next) {
    return fmt::format("n_states:4\nneighborhood:oneDimensional\nsymmetries:none\n100{}\n", next);
}

std::string rule_giving(const std::string& name, int next) {
    return "@RULE " + name + "\n@TABLE\n" + table_giving(next);
}

std::string pattern_under(const std::string& rule) {
    return "x = 1, y = 1, rule = " + rule + "\nA!\n";
}

int lone_cell_gives(const Rule& rule) {
    REQUIRE(rule.table);
    return rule.table->next(NineCells{0, 0, 0, 0, 1});
}

/// A folder for patterns, and an empty one for the user's rules.
struct RuleHome : TemporaryFolder {
    RuleHome() {
        platform::set_environment_variable("XDG_DATA_HOME", (*this / "data").string());
        for (const char* leading_to_golly : {"HOME", "APPDATA", "XDG_DATA_DIRS"}) {
            platform::set_environment_variable(leading_to_golly, (*this / "shared").string());
        }
    }

    [[nodiscard]] Rule rule_in(const std::string& text) const {
        write_file(*this / "pattern.rle", text);
        return load_pattern(*this / "pattern.rle").pattern.rule;
    }
};

void write_zip(const std::filesystem::path& path, const std::map<std::string, std::string>& files) {
    zip_t* archive = zip_open(path.string().c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, contents] : files) {
        zip_file_add(archive, name.c_str(),
                     zip_source_buffer(archive, contents.data(), contents.size(), 0), 0);
    }
    REQUIRE(zip_close(archive) == 0);
}

} // namespace

TEST_CASE("a rule is taken from the nearest place that has it") {
    const RuleHome home;
    const std::string pattern = pattern_under("Trial");
    const std::filesystem::path golly = platform::golly_rule_folders().front();
    CHECK_THROWS_WITH(home.rule_in(pattern), mentions("\"Trial\": no rule has this name") &&
                                                 mentions(home.path().string()) &&
                                                 mentions(golly.string()));
    std::filesystem::create_directories(golly);
    write_file(golly / "Trial.rule", rule_giving("Trial", 0));
    CHECK(lone_cell_gives(home.rule_in(pattern)) == 0);
    install_rule({rule_giving("Trial", 2)});
    CHECK(lone_cell_gives(home.rule_in(pattern)) == 2);
    write_file(home / "trial.table", table_giving(3));
    write_file(home / "trial.colors", "color = 2 10 20 30\n");
    CHECK(lone_cell_gives(home.rule_in(pattern)) == 3);
    CHECK(style_of(home.rule_in(pattern)).colours == std::map<int, Rgb>{{2, 0x0A141E}});
    CHECK(lone_cell_gives(
              home.rule_in(pattern + rule_giving("Other", 2) + rule_giving("Trial", 0))) == 0);

    // A file outranks a preset of its name, but no notation.
    write_file(home / "Maze.rule", rule_giving("Maze", 3));
    write_file(home / "b3s23.rule", rule_giving("b3s23", 3));
    CHECK(lone_cell_gives(home.rule_in(pattern_under("Maze:T9,9"))) == 3);
    CHECK(home.rule_in(pattern_under("b3s23")) == Rule{});
    write_file(home / "Liar.rule", rule_giving("Trial", 3));
    CHECK_THROWS_WITH(home.rule_in(pattern_under("Liar")), mentions("must start with @RULE Liar"));
}

TEST_CASE("installing a rule keeps the one that it replaces, and takes no bad one") {
    const RuleHome home;
    install_rule(read_pasted("```\n" + rule_giving("Mine", 2) + "```").rule_files.at(0));
    install_rule({rule_giving("Mine", 3)});
    CHECK_THROWS_AS(install_rule({rule_giving("Mine", 7)}), InputError);
    CHECK_THROWS_AS(install_rule({rule_giving("../Mine", 2)}), InputError);
    CHECK(lone_cell_gives(find_rule("Mine").rule) == 3);
    CHECK(read_file(user_rule_folder() / "Mine.rule.1.old", 1000) == rule_giving("Mine", 2));
    CHECK(installed_rule_names() == std::vector<std::string>{"Mine"});
}

TEST_CASE("a saved world carries its table, with the style that it shares") {
    Rule rule;
    {
        const RuleHome home;
        write_file(home / "Worm-one.rule", rule_giving("Worm-one", 2) + "@NAMES\n1 head\n");
        write_file(home / "Worm-shared.rule",
                   "@RULE Worm-shared\n@NAMES\n1 other\n@COLORS\n0 0 200 200 0 0 blue to red\n"
                   "@ICONS\nXPM\n\"2 2 2 1\"\n\". c #000000\"\n\"A c #FFFFFF\"\n\"A.\"\n\".A\"\n");
        rule = home.rule_in(pattern_under("Worm-one"));
    }
    const Pattern pattern{sketch("o23"), rule, Grid::torus(20, 10), 5, {"Name"}};
    const Pattern again =
        read_pattern(write_pattern(pattern, GENERATE(Format::rle, Format::macrocell)), "file")
            .pattern;
    REQUIRE(again == pattern);
    CHECK(state_name(again.rule, 1) == "head");
    CHECK(style_of(again.rule).colours.at(2) == 0x640064);
    CHECK(style_of(again.rule).icons.pixels == std::vector<Rgb>{0xFFFFFF, 0, 0, 0xFFFFFF});
}

TEST_CASE("a bad rule file is refused with its line and the cause") {
    const std::string start = "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
    const std::string tree = "@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n";
    std::string endless = "@TABLE\nn_states:200\nneighborhood:Moore\nsymmetries:none\nvar a={1";
    for (int state = 2; state < 200; ++state) {
        endless += fmt::format(",{}", state);
    }
    const auto [text, message] = GENERATE_COPY(table<std::string, std::string>({
        {"@COLORS\n", "bad.rule:1: \"Bad\" has neither"},
        {"@TABLE\nn_states:257\n", "bad.rule:3: the number of states"},
        {"@TABLE\nn_states:2\nneighborhood:Margolus\n",
         "bad.rule:4: the neighborhood \"Margolus\""},
        {"@TABLE\nneighborhood:hexagonal\nsymmetries:rotate4\n", "bad.rule:4: the symmetry"},
        {start + "1,0,0,0,0\n", "bad.rule:6: a transition has 6 entries"},
        {start + "\n# remark\n1,0,0,0,3,1\n", "bad.rule:8: there is no state 3"},
        {start + "1,a,0,0,0,1\n", "\"a\" is neither a state nor a variable"},
        {start + "var a={1,2}\n1,0,0,0,0,a\n", "bad.rule:7: the result \"a\" has no one value"},
        {start + "100001\n000002\n", "bad.rule:7: a cell in state 0 among others"},
        {start + ",,,\n", "bad.rule:6: a transition has"},
        {endless + "}\nvar b={a}\nvar c={a}\na,a,b,b,c,c,0,0,0,1\n",
         "size limit of 1000000 transitions"},
        {tree + "1 0 2\n", "bad.rule:6: there is no state \"2\""},
        {tree + "1 0 1\n3 0 0\n", "bad.rule:7: no node \"0\" of level 2"},
        {tree + "1 0 1\n", "num_nodes says 2"},
        {tree + "1 0 1\n2 0 0\n", "must be the root"},
    }));
    CHECK_THROWS_WITH(read_rule_file({"@RULE Bad\n" + text, "bad.rule"}), mentions(message));
}

TEST_CASE("a zip opens its one pattern under its own rule, and offers a choice among several") {
    const RuleHome home;
    std::map<std::string, std::string> files{{"rules/Zipped.rule", rule_giving("Zipped", 3)},
                                             {"first", pattern_under("Zipped")},
                                             {"init.lua", "os.exit()"},
                                             {"README", "Hello"},
                                             {"__MACOSX/._first", "x"}};
    write_zip(home / "a.zip", files);
    CHECK(lone_cell_gives(load_pattern(home / "a.zip").pattern.rule) == 3);

    files["../up/second.rle"] = "3o!";
    write_zip(home / "a.zip", files);
    CHECK_THROWS_WITH(load_pattern(home / "a.zip"),
                      mentions("holds 2 patterns") && mentions("first"));
    CHECK(load_pattern(openable_in_zip(home / "a.zip").at(0)).pattern.cells == sketch("ooo"));
    CHECK_THROWS_WITH(load_pattern(home / "a.zip/third.rle"),
                      mentions("\"third.rle\" cannot be read"));

    files["rules/Zipped.rule"].resize(limits::rule_file_bytes + 1, '\n');
    write_zip(home / "a.zip", files);
    CHECK_THROWS_WITH(load_pattern(home / "a.zip/first"), mentions("expands past the size limit"));
}

TEST_CASE("marks are kept where they are asked for, and converted for other rules") {
    const std::string text = "x = 7, y = 1, rule = B36/S23Super\nABCDEFM!\n";
    const Pattern marked = read_pattern(text, "file", with_marks).pattern;
    CHECK(write_pattern(marked) == text);
    CHECK(write_pattern(marked, Format::plaintext) == "!Rule: B36/S23\nO.O.O.O\n");
    CHECK(notices_on_saving(marked, Format::plaintext).size() == 2);
    CHECK(converted(marked.cells, Marking::super, Marking::history) == sketch("o23456o"));
    CHECK(converted(marked.cells, Marking::super, Marking::investigator) == sketch("o.o.o3o"));
    CHECK(read_pattern(text, "file", {.rule = Rule{}, .keep_marks = true}).pattern.cells ==
          sketch("o.o.o.o"));
}

TEST_CASE("saving says what Golly will not open") {
    const auto notices = [](const std::string& rule, Format format) {
        const RuleText parsed = parse_rule(rule);
        return notices_on_saving({{}, parsed.rule, parsed.grid.value_or(Grid{})}, format).size();
    };
    CHECK(notices("Bosco", Format::macrocell) == 1);
    CHECK(notices("B03/S23", Format::macrocell) == 1);
    CHECK(notices("Bosco:K40*,40", Format::rle) == 1);
    CHECK(notices("Bosco:T40,40", Format::rle) + notices("AntiLife", Format::macrocell) == 0);
}

TEST_CASE("a rule file's path may have a colon, as one with a drive has") {
    const RuleHome home;
#ifdef _WIN32
    const std::filesystem::path folder = home.path();
#else
    const std::filesystem::path folder = home / "C:";
    std::filesystem::create_directory(folder);
#endif
    const std::string path = (folder / "X.rule").string();
    write_file(path, rule_giving("X", 2));
    CHECK(lone_cell_gives(find_typed_rule(path).rule) == 2);
    CHECK(find_typed_rule(path + ":T8,9").grid == Grid::torus(8, 9));
}

TEST_CASE("a zip's names may have backslashes") {
    const RuleHome home;
    write_zip(home / "a.zip", {{"Pack\\", ""},
                               {"Pack\\Rules\\Zipped.rule", rule_giving("Zipped", 3)},
                               {"Pack\\README", "Hello"},
                               {"Pack\\one.rle", pattern_under("Zipped")}});
    for (const char* path : {"a.zip", "a.zip/Pack/one.rle", "a.zip/Pack\\one.rle"}) {
        CHECK(lone_cell_gives(load_pattern(home / path).pattern.rule) == 3);
    }
}

TEST_CASE("a zip is taken for the rule that it holds") {
    const RuleHome home;
    const std::string path = (home / "a.zip").string();
    std::map<std::string, std::string> files{{"pattern.rle", "3o!"}};
    write_zip(path, files);
    CHECK_THROWS_WITH(find_typed_rule(path), mentions("holds no table or tree"));

    files["rules/Worm-one.rule"] = rule_giving("Worm-one", 2);
    files["rules/Worm-shared.rule"] = "@RULE Worm-shared\n@NAMES\n1 head\n";
    files["__MACOSX/rules/._Worm-one.rule"] = "x";
    write_zip(path, files);
    CHECK(state_name(find_typed_rule(path).rule, 1) == "head");
    CHECK(find_typed_rule(path + ":T8,9").grid == Grid::torus(8, 9));

    files["Other.table"] = table_giving(3);
    write_zip(path, files);
    CHECK_THROWS_WITH(find_typed_rule(path), mentions("holds 2 rules") && mentions("Worm-one"));
    CHECK(lone_cell_gives(find_typed_rule(path + "/Other.rule").rule) == 3);
    CHECK_THROWS_WITH(find_typed_rule(path + "/None.rule"), mentions("\"None\""));
}

TEST_CASE("a table that Golly loads is loaded") {
    const std::string head = "neighborhood:oneDimensional\nsymmetries:none\n";
    const std::string text = GENERATE_COPY(
        "n_states:3\n" + head + "1,0,0,2;\n", "n_states:3\n" + head + "1002;\n",
        "n_states:3\n" + head + "1,0,0,2 note: it ripens\n",
        "n_states:3 (three)\n" + head + "1002\n", "n_states:2\nn_states:3\n" + head + "1002\n",
        "n_states:3\n" + head + "n_states:3\n" + head + "1002\n",
        "n_states:3\n" + head + "var a={1]\na,0,0,2\n");
    CAPTURE(text);
    const Rule rule = read_rule_file({"@RULE Loose\n@TABLE\n" + text});
    CHECK(rule.states == 3);
    CHECK(lone_cell_gives(rule) == 2);
}

TEST_CASE("a table is saved in the spelling that Golly needs") {
    const auto [written, saved] = GENERATE(table<std::string, std::string>({
        {"@rule\tOdd one \n  art\n @table \nN_States : 3\nneighbourhood: onedimensional # row\n"
         "symmetries:None\n2 0 0 1\nvar\ta{1,\t2}\n1002\n a, 1, 0, 0\n  @COLORS\n1 9 9 9\n",
         "@RULE Odd\n  art\n@TABLE\nn_states:3\nneighborhood:oneDimensional # row\n"
         "symmetries:none\n2,0,0,1\nvar a={1,2}\n1,0,0,2\n a, 1, 0, 0\n@COLORS\n1 9 9 9\n"},
        {"@RULE Odd \n@Tree\nNUM_STATES 2\nnum_neighbors=4 # cross\n \nnum_nodes=5\n # leaves\n"
         " 1 0 1 # stays\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n",
         "@RULE Odd\n@TREE\nnum_states=2\nnum_neighbors=4\n\nnum_nodes=5\n# leaves\n"
         "1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n"},
    }));
    const Pattern pattern{sketch("o"), read_rule_file({written})};
    const std::string file = write_pattern(pattern);
    CHECK(file.substr(file.find('@')) == saved);
    CHECK(read_pattern(file, "saved").pattern == pattern);
}
