#include "platform/environment.hpp"
#include "platform/folders.hpp"

#include "catch.hpp"
#include "temporary_folder.hpp"

namespace tessera::platform {

TEST_CASE("XDG's variables choose a folder only by an absolute path") {
    const auto [variable, chosen] = GENERATE(std::pair{"XDG_STATE_HOME", &state_folder},
                                             std::pair{"XDG_DATA_HOME", &data_folder});
    set_environment_variable(variable, "");
    const std::filesystem::path usual = chosen();
    CHECK(usual.is_absolute());

    set_environment_variable(variable, "relative/state");
    CHECK(chosen() == usual);

    const TemporaryFolder folder;
    set_environment_variable(variable, (folder / "状态").string());
    CHECK(chosen() == folder / "状态" / "tessera");
}

#ifdef __linux__
TEST_CASE("Golly's rules are looked for in each absolute folder of XDG_DATA_DIRS") {
    set_environment_variable("HOME", "/home/me");
    set_environment_variable("XDG_DATA_DIRS", "/opt:relative:/usr");
    CHECK(golly_rule_folders() == std::vector<std::filesystem::path>{"/home/me/.golly/Rules",
                                                                     "/opt/golly/Rules",
                                                                     "/usr/golly/Rules"});
}
#endif

} // namespace tessera::platform
