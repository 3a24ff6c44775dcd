#include "platform/fonts/system_fonts.hpp"

namespace tessera::platform {

/// A page may not read the system's fonts.
std::vector<SystemFont> system_fonts_for(std::set<char32_t> /*characters*/) {
    return {};
}

} // namespace tessera::platform
