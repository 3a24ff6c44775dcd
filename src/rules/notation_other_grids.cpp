#include "rules/rule_notations.hpp"
#include "support/error.hpp"

namespace tessera::notation {

void refuse_other_grids(std::string_view text) {
    if (Scanner{text}.take("3D") && text.find('/') != std::string_view::npos) {
        throw InputError{
            "three-dimensional rules are not supported; Tessera runs rules on squares, "
            "hexagons and triangles"};
    }
}

} // namespace tessera::notation
