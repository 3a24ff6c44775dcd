#include "platform/files.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

#include "catch.hpp"
#include "temporary_folder.hpp"

#include <fstream>

namespace tessera {

TEST_CASE("a written file reads back, under a non-ASCII name too") {
    const TemporaryFolder folder;
    const std::string bytes{"a\0b\r\n", 5};
    write_file(folder / "größe 生命.rle", bytes);
    CHECK(read_file(folder / "größe 生命.rle", 100) == bytes);
    CHECK(std::filesystem::exists(folder.path() / u8"größe 生命.rle"));
}

TEST_CASE("an unreadable or oversized file is bad input") {
    const TemporaryFolder folder;
    write_file(folder / "long", "12345");
    CHECK_THROWS_WITH(read_file(folder / "long", 4), mentions("size limit"));
    CHECK_THROWS_WITH(read_file(folder / "absent", 4), mentions("No such file"));
    CHECK_THROWS_AS(read_file(folder.path(), 4), InputError);
}

TEST_CASE("a write clears away the drafts of processes that are gone, and no others") {
    const TemporaryFolder folder;
    // No system gives out so high a process number.
    const auto abandoned = folder / ".tessera-2000000000-0.tmp";
    const auto in_use = folder / fmt::format(".tessera-{}-77777.tmp", platform::process_id());
    std::ofstream{abandoned} << "half";
    std::ofstream{in_use} << "half";
    write_file(folder / "file", "");
    CHECK_FALSE(std::filesystem::exists(abandoned));
    CHECK(std::filesystem::exists(in_use));
}

TEST_CASE("a lock is held elsewhere for as long as its first holder lasts") {
    const TemporaryFolder folder;
    {
        const platform::FileLock first{folder / "锁"};
        CHECK_FALSE(first.held_elsewhere());
        CHECK(platform::FileLock{folder / "锁"}.held_elsewhere());
    }
    CHECK_FALSE(platform::FileLock{folder / "锁"}.held_elsewhere());
    CHECK_FALSE(platform::FileLock{folder / "no folder/锁"}.held_elsewhere());
}

TEST_CASE("any text gives the name of a file that can be written") {
    const TemporaryFolder folder;
    const std::string name = platform::as_file_name(R"(c/4 "ship": a\b <what?> *|)");
    write_file(folder / name, "");
    CHECK(std::filesystem::directory_iterator { folder.path() } -> path().filename() == name);
}

} // namespace tessera
