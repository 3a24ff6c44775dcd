#include "support/error.hpp"
#include "support/files.hpp"

#include "catch.hpp"
#include "temporary_folder.hpp"

#include <sys/resource.h>

#include <csignal>

namespace tessera {

TEST_CASE("a write that runs out of room leaves the old file whole and no litter") {
    const TemporaryFolder folder;
    write_file(folder / "kept", "old");

    rlimit original{};
    getrlimit(RLIMIT_FSIZE, &original);
    const rlimit tiny{.rlim_cur = 8, .rlim_max = original.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    std::string message;
    try {
        write_file(folder / "kept", std::string(100, 'x'));
    } catch (const Failure& failure) {
        message = failure.what();
    }
    setrlimit(RLIMIT_FSIZE, &original);

    CHECK_THAT(message, mentions("kept: cannot be written"));
    CHECK(read_file(folder / "kept", 100) == "old");
    CHECK(std::distance(std::filesystem::directory_iterator{folder.path()}, {}) == 1);
}

TEST_CASE("writing through a link to nothing makes its target") {
    const TemporaryFolder folder;
    std::filesystem::create_symlink("target", folder / "link");
    write_file(folder / "link", "new");
    CHECK(std::filesystem::is_symlink(folder / "link"));
    CHECK(read_file(folder / "target", 100) == "new");

    std::filesystem::create_symlink("loop", folder / "loop");
    CHECK_THROWS_WITH(write_file(folder / "loop", ""), mentions("symbolic link"));
}

TEST_CASE("writing through a link changes its target and keeps the link") {
    const TemporaryFolder folder;
    write_file(folder / "target", "old");
    std::filesystem::create_symlink("target", folder / "link");
    write_file(folder / "link", "new");
    CHECK(std::filesystem::is_symlink(folder / "link"));
    CHECK(read_file(folder / "target", 100) == "new");
}

TEST_CASE("only the folders that are made are private") {
    namespace fs = std::filesystem;
    const TemporaryFolder folder;
    fs::permissions(folder.path(), fs::perms::all);
    create_private_folder(folder / "state/tessera");
    CHECK(fs::status(folder.path()).permissions() == fs::perms::all);
    CHECK(fs::status(folder / "state").permissions() == fs::perms::owner_all);
    CHECK(fs::status(folder / "state/tessera").permissions() == fs::perms::owner_all);
}

} // namespace tessera
