// commands.jsonl holds what release 52951a3 answered, and 70c6bb6/commands.jsonl what that release
// did. Edit them only to correct a wrong result.

#include "catch.hpp"
#include "cli/terminal.hpp"
#include "locations.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>

namespace {

using Json = nlohmann::json;

/// Whether `now` has all that `released` has. Objects may have gained fields, and lists of engines
/// members. "<number>" and "<string>" stand for values that were never promised, such as times.
bool keeps(const Json& released, const Json& now, bool may_grow = false) {
    if (released == "<number>" || released == "<string>") {
        return released == "<number>" ? now.is_number() : now.is_string();
    }
    if (released.is_object()) {
        bool kept = now.is_object();
        for (const auto& [key, value] : released.items()) {
            kept = kept && now.contains(key) &&
                   keeps(value, now[key], key == "engines" || key == "results");
        }
        return kept;
    }
    if (!released.is_array() || !now.is_array()) {
        return released == now;
    }
    if (may_grow) {
        return std::ranges::all_of(released, [&](const Json& member) {
            return std::ranges::any_of(now, [&](const Json& some) { return keeps(member, some); });
        });
    }
    return std::ranges::equal(
        released, now, [](const Json& left, const Json& right) { return keeps(left, right); });
}

void replay(const std::string& prefix, bool matching) {
    std::ifstream lines{
        test_data(GENERATE("release/commands.jsonl", "release/70c6bb6/commands.jsonl"))};
    int replayed = 0;
    for (std::string line; std::getline(lines, line);) {
        const Json released = Json::parse(line);
        const std::string command = released["command"];
        if (command.starts_with(prefix) != matching) {
            continue;
        }
        const Outcome outcome = Terminal{}.run(command, released["input"].get<std::string>());
        CAPTURE(line, outcome.out, outcome.err);
        REQUIRE(outcome.status == released["status"]);
        if (released.contains("json")) {
            CHECK(keeps(released["json"], Json::parse(outcome.out)));
        } else {
            CHECK(outcome.out == released.value("output", ""));
        }
        ++replayed;
    }
    CHECK(replayed > 0);
}

} // namespace

TEST_CASE("released commands give their released answers") {
    replay("tessera verify", false);
}

TEST_CASE("the whole of verify gives its released answer") {
    replay("tessera verify", true);
}

TEST_CASE("the comparison notices a lost field and a changed value") {
    const Json released{{"generation", 4}, {"step_seconds", "<number>"}};
    CHECK(keeps(released, {{"generation", 4}, {"step_seconds", 0.5}, {"new", 1}}));
    CHECK_FALSE(keeps(released, {{"generation", 4}, {"new", 1}}));
    CHECK_FALSE(keeps(released, {{"generation", 5}, {"step_seconds", 0.5}}));
}
