#include "catch.hpp"
#include "desk.hpp"
#include "formats/links/link.hpp"
#include "formats/text/gzip.hpp"
#include "platform/environment.hpp"
#include "rules/rule_text.hpp"

namespace tessera {
namespace {

const std::string linked_glider = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

std::string link_fault(const std::string& text) try {
    static_cast<void>(world_of(read_link(text)));
    return "";
} catch (const InputError& error) {
    return error.what();
}

TEST_CASE("a link keeps every key", "[link]") {
    const Link link{"#C é & %41 + #\n3o!", "B3/S23:T10+1,10", 1103,
                    Link::Game::slide,     "4x4 #7",          true};
    const std::string text = write_link(link);
    CHECK(text.starts_with('#'));
    CHECK(is_link(text));
    CHECK(read_link(text) == link);
    CHECK(read_link(text.substr(1)) == link);

    platform::set_environment_variable("TESSERA_SITE", "https://example.org/life/?a=b#old");
    const std::string addressed = write_link(link);
    platform::set_environment_variable("TESSERA_SITE", "");
    CHECK(addressed == "https://example.org/life/?a=b" + text);
    CHECK(read_link(addressed) == link);
}

TEST_CASE("links that other programs make are read", "[link]") {
    // From Python's zlib, with its header and without.
    CHECK(read_link("#z=eJxLylcxSspXMc5XBAAQ4gLg").pattern == "bo$2bo$3o!");
    CHECK(read_link("#z=S8pXMUrKVzHOVwQA").pattern == "bo$2bo$3o!");
    CHECK(read_link("#pattern=%23C+50%+%2B%0A3o!&other=1").pattern == "#C 50% +\n3o!");
    CHECK(read_link("#rule=B2/S&amp;pattern=3o!").pattern == "3o!");
    CHECK(read_link("#generation=1e6").generation == 1'000'000);
    CHECK(read_link("https://example.org/#top") == Link{});

    std::string wrapped = write_link({linked_glider});
    wrapped.insert(20, "\r\n");
    CHECK(is_link(wrapped));
    CHECK(read_link(wrapped).pattern == linked_glider);
}

TEST_CASE("a pattern is not taken for a link", "[link]") {
    for (const char* text : {"", "3o!", "#C https://example.org/#pattern=3o!\n3o!",
                             "#rule=B3/S23\n3o!", "#CXRLE Pos=1,1", "https://example.org/#top"}) {
        CHECK_FALSE(is_link(text));
    }
}

TEST_CASE("a bad link names its key and the cause", "[link]") {
    const std::string whole = write_link({linked_glider});
    const std::string bomb(Link::most_unpacked_bytes + 1, '\n');
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {whole.substr(0, whole.size() - 3), "\"z\": the deflated data is cut short"},
             {"#z=ab*d", "base 64"},
             {write_link({bomb}), "limit of 16 MiB"},
             {write_link({formats::gzip(linked_glider)}), "packed file"},
             {"#generation=soon", "\"generation\""},
             {"#game=chess", "neither 2048 nor slide"},
             {"#deal=7", "no game"},
             {"#rule=B39/S23", "\"rule\""},
             {"#rule=../Mine.rule", "\"rule\""},
             {"#pattern=print(1)", "the link's pattern:1:1"}}) {
        CAPTURE(cause, link_fault(text));
        CHECK(link_fault(text).find(cause) != std::string::npos);
    }
}

TEST_CASE("a link's rule is taken as --rule is", "[link]") {
    const auto rule_in = [](const char* text) {
        const Pattern pattern = world_of(read_link(text)).pattern;
        return to_string(pattern.rule, pattern.grid);
    };
    CHECK(rule_in("#rule=HighLife") == "B36/S23");
    CHECK(rule_in("#pattern=3o!&rule=B2/S:P9,9") == "B2/S:P9,9");
    CHECK(rule_in("#pattern=x=3,y=1,rule=B36/S23%0A3o!&rule=:T8,8") == "B36/S23:T8,8");
}

TEST_CASE("a world has a link unless it is too large", "[link]") {
    Pattern pattern = read_pattern("#N Mine\n#C Why?\n" + linked_glider, "test").pattern;
    pattern.cells = pattern.cells.translated({-70, 9});
    pattern.generation = 12;
    CHECK(world_of(read_link(link_to(pattern).value_or(""))).pattern == pattern);
    pattern.cells = symmetric_soup({.density = 0.5}, {0, 0, 512, 512}, symmetries().front());
    CHECK_FALSE(link_to(pattern));
}

TEST_CASE("a link opens beside the visitor's work", "[link]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{}};
    desk->perform(action::Fill{{.density = 1}, {0, 0, 2, 2}});
    const Pattern work = desk.world();

    const Link link{.pattern = "#N Sent\n" + linked_glider, .generation = 8};
    for (int visit = 0; visit < 2; ++visit) {
        desk->importer().open_link(link, Arrival::command_line);
        CHECK(desk.titles() == std::vector<std::string>{"Untitled", "Sent"});
        desk.until([&] { return desk->status().generation == 8; });
        CHECK_FALSE(desk->status().running);
    }
    desk->show_neighbour(-1);
    CHECK(desk.world() == work);

    desk->importer().open_link({.pattern = "3o?"});
    CHECK(desk.world() == work);
    CHECK(desk.notices().find("the link's pattern") != std::string::npos);
    desk->importer().open_link({.pattern = "3o!"});
    desk.until([&] { return desk->status().running; });
    CHECK(desk.titles().size() == 3);
}

} // namespace
} // namespace tessera
