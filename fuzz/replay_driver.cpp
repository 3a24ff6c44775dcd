#include "fuzz.hpp"
#include "support/files.hpp"

#include <cstdio>
#include <span>

/// Gives the target each file in the folders on the command line.
int main(int argc, char** argv) try {
    int replayed = 0;
    for (const char* folder : std::span{argv + 1, argv + argc}) {
        for (const auto& seed : std::filesystem::directory_iterator{folder}) {
            std::fprintf(stderr, "%s\n", seed.path().string().c_str());
            fuzz(tessera::read_file(seed.path(), seed.file_size()));
            ++replayed;
        }
    }
    require(replayed > 0, "there are seeds to replay");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "failed: %s\n", error.what());
    return 1;
}
