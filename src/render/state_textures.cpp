#include "render/state_textures.hpp"

#include "automaton/state_styles.hpp"

namespace tessera {
namespace {

using Texel = std::array<std::uint8_t, 4>;

template <class ColourAt>
gl::Texture painted_texture(int width, int height, gl::Filter filter, ColourAt colour_at) {
    std::vector<Texel> texels;
    for_each_point({0, 0, width, height}, [&](Point at) {
        const Colour colour = colour_at(static_cast<int>(at.x), static_cast<int>(at.y));
        texels.push_back({colour.red, colour.green, colour.blue, 255});
    });
    gl::Texture texture{{.size = {width, height}, .filter = filter, .label = "the rule's colours"}};
    texture.upload(texture.area(), std::as_bytes(std::span{texels}));
    return texture;
}

} // namespace

StateTextures::StateTextures(Rule shown_rule, const Palette& shown_theme)
    : rule{std::move(shown_rule)}, theme{&shown_theme}, colours{rule, shown_theme},
      by_state{painted_texture(max_states, 1, gl::Filter::nearest, [&](int state, int /*y*/) {
          return colours.of_state(std::min(state, rule.states - 1));
      })} {
    const StateIcons& given = style_of(rule).icons;
    if (given.count() == 0 || colours.own.empty()) {
        return;
    }
    const int side = icon_side = given.side;

    const int rows = (rule.states - 1) / icons_across + 1;
    icons =
        painted_texture(icons_across * side, rows * side, gl::Filter::linear, [&](int x, int y) {
            const int state = y / side * icons_across + x / side;
            return state > 0 && state < rule.states
                       ? colours.of_icon(given, state, x % side, y % side)
                       : colours.palette.background;
        });
}

} // namespace tessera
