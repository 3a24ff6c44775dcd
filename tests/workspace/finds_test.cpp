#include "catch.hpp"
#include "workspace/desk.hpp"
#include "workspace/models/search_model.hpp"

using namespace tessera;

TEST_CASE("A list of objects is sorted and filtered") {
    using enum ObjectList::Order;
    ObjectList list{commonest};
    list.set(Rule{}, {{"xs4_33", 9}, {"xq4_153", 5}, {"xq4_6frc", 2}, {"xp15_4r4z4r4", 1}});
    const auto names = [&](ObjectList::Order order, const std::string& filter) {
        list.order = order;
        list.filter = filter;
        std::string initials;
        for (const ObjectList::Row& row : list.rows()) {
            initials += row.facts->name.front();
        }
        return initials;
    };
    CHECK(names(commonest, "") == "bglp");
    CHECK(names(rarest, "") == "plgb");
    CHECK(names(period, "") == "pglb");
    CHECK(names(size, "") == "plgb");
    CHECK(names(speed, "Spaceship") == "lg");
    CHECK(names(speed, " c/4 diag") == "g");
    CHECK(names(speed, "p15") == "p");
    CHECK(names(speed, "xs") == "b");
    CHECK(names(speed, "p1 spaceship").empty());
}

TEST_CASE("A deleted search is gone after a launch, unless that was undone", "[threads]") {
    const TemporaryFolder folder;
    Desk desk{folder.path(), action::Start{}};
    SearchModel search{*desk, desk.store()};
    search.soups = 3;
    search.start();
    while (search.progress()) {
        search.update();
    }
    search.save();
    const SoupTally tally = search.record()->tally;

    search.remove();
    search.save();
    CHECK(search.record() == nullptr);
    CHECK(SearchModel{*desk, desk.store()}.searches().empty());

    desk->notices().take().back().accept();
    search.save();
    CHECK(SearchModel{*desk, desk.store()}.searches().at(0).record.tally == tally);
}
