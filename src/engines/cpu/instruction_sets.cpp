#include "engines/cpu/instruction_sets.hpp"

namespace tessera::cpu {

std::vector<InstructionSet> instruction_sets() {
    std::vector sets{InstructionSet::baseline};
#ifdef __x86_64__
#define HAS(feature) static_cast<bool>(__builtin_cpu_supports(feature))
    for (const bool has_next :
         {HAS("sse4.2") && HAS("popcnt"), HAS("avx2") && HAS("bmi") && HAS("bmi2") && HAS("fma"),
          HAS("avx512vl") && HAS("avx512dq") && HAS("avx512bw"),
          HAS("avx512vbmi") && HAS("avx512vbmi2") && HAS("avx512bitalg") &&
              HAS("avx512vpopcntdq")}) {
        if (!has_next) {
            break;
        }
        sets.push_back(static_cast<InstructionSet>(sets.size()));
    }
#undef HAS
#endif
    return sets;
}

InstructionSet& instruction_set_in_use() {
    static InstructionSet in_use = instruction_sets().back();
    return in_use;
}

} // namespace tessera::cpu
