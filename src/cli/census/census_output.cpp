#include "cli/census/census_command.hpp"

#include "analysis/profile/object_facts.hpp"
#include "support/counts.hpp"
#include "support/files.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace tessera::cli {

std::string object_line(std::int64_t count, const std::string& apgcode, const Rule& rule,
                        std::string_view remark) {
    const ObjectFacts facts{apgcode, rule};
    const std::string speed = facts.cycle.speed();
    return fmt::format("{:>13}  {:<26}  {}{}{}{}\n", with_commas(count), facts.name, apgcode,
                       speed.empty() ? "" : "  ", speed, remark);
}

void deliver(const std::string& json, const std::string& words, const CensusOptions& options) {
    const auto print = [&] { std::fputs((options.json ? json : words).c_str(), stdout); };
    // Neither a closed pipe nor a full disk may cost the other copy.
    try {
        if (options.output) {
            write_file(*options.output, json);
        }
    } catch (...) {
        print();
        throw;
    }
    print();
}

} // namespace tessera::cli
