#include "support/error.hpp"
#include "support/files.hpp"

#include "catch.hpp"
#include "temporary_folder.hpp"

#include <sys/resource.h>

#include <csignal>
#include <fstream>

namespace tessera {

TEST_CASE("a written file reads back, under a non-ASCII name too") {
    const TemporaryFolder folder;
    const std::string bytes{"a\0b\r\n", 5};
    write_file(folder / "größe 生命.rle", bytes);
    CHECK(read_file(folder / "größe 生命.rle", 100) == bytes);
}

TEST_CASE("an unreadable or oversized file is bad input") {
    const TemporaryFolder folder;
    write_file(folder / "long", "12345");
    CHECK_THROWS_WITH(read_file(folder / "long", 4), mentions("size limit"));
    CHECK_THROWS_WITH(read_file(folder / "absent", 4), mentions("No such file"));
    CHECK_THROWS_AS(read_file(folder.path(), 4), InputError);
}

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

TEST_CASE("a write clears away the drafts of processes that are gone, and no others") {
    const TemporaryFolder folder;
    // No system gives out so high a process number.
    const auto abandoned = folder / ".tessera-2000000000-0.tmp";
    const auto in_use = folder / fmt::format(".tessera-{}-77777.tmp", getpid());
    std::ofstream{abandoned} << "half";
    std::ofstream{in_use} << "half";
    write_file(folder / "file", "");
    CHECK_FALSE(std::filesystem::exists(abandoned));
    CHECK(std::filesystem::exists(in_use));
}

TEST_CASE("writing through a link changes its target and keeps the link") {
    const TemporaryFolder folder;
    write_file(folder / "target", "old");
    std::filesystem::create_symlink("target", folder / "link");
    write_file(folder / "link", "new");
    CHECK(std::filesystem::is_symlink(folder / "link"));
    CHECK(read_file(folder / "target", 100) == "new");
}

} // namespace tessera
