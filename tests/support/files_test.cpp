#include "platform/files.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

#include "catch.hpp"
#include "temporary_folder.hpp"

#include <fstream>
#include <future>
#include <thread>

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

TEST_CASE("a write clears away old drafts, and none that another machine may be writing") {
    const TemporaryFolder folder;
    const auto abandoned = folder / ".tessera-draft-0123456789abcdef.tmp";
    // Released versions named a draft for its process, and this machine has none of so high a
    // number.
    const auto in_use = folder / ".tessera-2000000000-0.tmp";
    const auto other = folder / "notes.tmp";
    for (const auto& file : {abandoned, in_use, other}) {
        std::ofstream{file} << "half";
        last_write_time(file, last_write_time(file) - std::chrono::hours{file == in_use ? 1 : 25});
    }
    write_file(folder / "file", "");
    CHECK_FALSE(exists(abandoned));
    CHECK(exists(in_use));
    CHECK(exists(other));
}

TEST_CASE("a file that a virus scanner has open for a moment is replaced all the same") {
    const TemporaryFolder folder;
    write_file(folder / "file", "old");
    auto scan = std::async(std::launch::async, [held = std::ifstream{folder / "file"}]() mutable {
        std::this_thread::sleep_for(std::chrono::milliseconds{50});
        held.close();
    });
    write_file(folder / "file", "new");
    scan.get();
    CHECK(read_file(folder / "file", 100) == "new");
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
