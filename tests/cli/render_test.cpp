#include "catch.hpp"
#include "cli/terminal.hpp"

#include <nlohmann/json.hpp>

TEST_CASE("render writes the kind of file that the extension names") {
    const Terminal terminal;
    const auto report_on = [&](const std::string& options) {
        const Outcome outcome = terminal.run("tessera render - --json " + options, "bo$2bo$3o!");
        CAPTURE(outcome.err);
        REQUIRE(outcome.status == 0);
        return nlohmann::json::parse(outcome.out);
    };

    const nlohmann::json picture = report_on("-n 8 -o a.png --region=-5,-5,20x10 --scale 3");
    CHECK(terminal.read("a.png").starts_with("\x89PNG"));
    CHECK(picture["bytes"] == terminal.read("a.png").size());
    CHECK(picture["width"] == 60);
    CHECK(picture["height"] == 30);
    CHECK(picture["frames"] == 1);

    CHECK(report_on("--from 2 -n 8 --step 2 -o a.gif --theme paper")["frames"] == 4);
    CHECK(terminal.read("a.gif").starts_with("GIF89a"));
}

TEST_CASE("render refuses bad options by name, and keeps the old file") {
    const auto [options, cause] = GENERATE(table<std::string, std::string>({
        {"-o old.jpg", ".png or .gif"},
        {"-o old.gif --from 9", "past the last generation"},
        {"-o old.gif --region 3,4", "X,Y,WxH"},
        {"-o old.gif --theme plaid", "aurora"},
        {"-o old.gif --scale 64 --region 0,0,500x500", "8192"},
    }));
    const Terminal terminal;
    terminal.write("old.gif", "precious");
    const Outcome outcome = terminal.run("tessera render - -n 4 " + options, "3o!");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, mentions(cause));
    CHECK(terminal.read("old.gif") == "precious");
}

TEST_CASE("render finds an unwritable file before it spends the work") {
    const Outcome outcome =
        Terminal{}.run("tessera render - -n 1000000000000 -o missing/a.png", "3o!");
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, mentions("missing/a.png: cannot be written"));
}
