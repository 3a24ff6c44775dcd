#include "analysis/census/object_names.hpp"

#include "analysis/without_marks.hpp"
#include "automaton/family.hpp"

#include <fmt/format.h>

#include <array>

namespace tessera {
namespace {

constexpr auto known_objects = std::to_array<NamedObject>({
    {"xs4_33", "block"},
    {"xs4_252", "tub"},
    {"xs5_253", "boat"},
    {"xs6_696", "beehive"},
    {"xs6_356", "ship"},
    {"xs6_25a4", "barge"},
    {"xs6_39c", "aircraft carrier"},
    {"xs6_bd", "snake"},
    {"xs7_2596", "loaf"},
    {"xs7_25ac", "long boat"},
    {"xs7_178c", "eater 1"},
    {"xs7_3lo", "long snake"},
    {"xs8_6996", "pond"},
    {"xs8_69ic", "mango"},
    {"xs8_25ak8", "long barge"},
    {"xs8_35ac", "long ship"},
    {"xs8_3pm", "shillelagh"},
    {"xs8_178k8", "tub with tail"},
    {"xs8_312ko", "canoe"},
    {"xs8_31248c", "very long snake"},
    {"xs8_32qk", "hook with tail"},
    {"xs9_31ego", "integral sign"},
    {"xs9_178ko", "trans-boat with tail"},
    {"xs9_178kc", "cis-boat with tail"},
    {"xs9_4aar", "hat"},
    {"xs9_25ako", "very long boat"},
    {"xs9_312453", "long shillelagh"},
    {"xs10_g8o652z01", "boat-tie"},
    {"xs10_35ako", "very long ship"},
    {"xs10_32qr", "block on table"},
    {"xs10_178kk8", "beehive with tail"},
    {"xs10_69ar", "loop"},
    {"xs10_358gkc", "cis-shillelagh"},
    {"xs10_0drz32", "broken snake"},
    {"xs11_g8o652z11", "boat tie ship"},
    {"xs11_g0s453z11", "elevener"},
    {"xs11_ggm952z1", "trans-loaf with tail"},
    {"xs12_g8o653z11", "ship-tie"},
    {"xs12_raar", "table on table"},
    {"xs12_330f96", "block on cap"},
    {"xs12_178br", "block on cover"},
    {"xs13_g88m96z121", "beehive at loaf"},
    {"xs14_g88m952z121", "half-bakery"},
    {"xs14_69bqic", "paperclip"},
    {"xs14_g88b96z123", "big S"},
    {"xs14_6970796", "cis-mirrored bun"},
    {"xs14_j1u066z11", "block on dock"},
    {"xs14_69bo8a6", "fourteener"},
    {"xs14_39e0e93", "cis-mirrored bookend"},
    {"xs14_6is079c", "cis-rotated bookend"},
    {"xs15_354cgc453", "moose antlers"},
    {"xs16_g88m996z1221", "bi-pond"},
    {"xs16_j1u0696z11", "beehive on dock"},
    {"xs16_69egmiczx1", "scorpion"},
    {"xs17_2ege1ege2", "twin hat"},
    {"xs18_rhe0ehr", "dead spark coil"},
    {"xs20_3lkkl3z32w23", "mirrored dock"},
    {"xs24_y1696z2552wgw2552zy1343", "honey farm"},
    {"xp2_7", "blinker"},
    {"xp2_7e", "toad"},
    {"xp2_318c", "beacon"},
    {"xp2_2a54", "clock"},
    {"xp2_31ago", "bipole"},
    {"xp2_0g0k053z32", "quadpole"},
    {"xp2_rhewehr", "spark coil"},
    {"xp2_882030kgz010602", "phoenix"},
    {"xp3_4hh186z07", "caterer"},
    {"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"},
    {"xp4_37bkic", "mold"},
    {"xp4_gg0g88bbgz11078c9a7066zy033", "pinwheel"},
    {"xp5_3pmwmp3zx11", "fumarole"},
    {"xp5_idiidiz01w1", "octagon 2"},
    {"xp6_ccb7w66z066", "unix"},
    {"xp8_gk2gb3z11", "figure eight"},
    {"xp8_4b23021eaz57840c4d2", "Kok's galaxy"},
    {"xp14_j9d0d9j", "tumbler"},
    {"xp15_4r4z4r4", "pentadecathlon"},
    {"xp30_w33z8kqrqk8zzzw33", "queen bee shuttle"},
    {"xp46_033y133zzzckgsxsgkczz0ccy1cc", "twin bees shuttle"},
    {"xq4_153", "glider"},
    {"xq4_6frc", "lightweight spaceship"},
    {"xq4_27dee6", "middleweight spaceship"},
    {"xq4_27deee6", "heavyweight spaceship"},
    {"xq3_16614e8o4aa82cc2", "25P3H1V0.1"},
    {"xq4_3518ow8c4624zwgc2e0kt288zw33", "Canada goose"},
    {"xq7_3nw17862z6952", "loafer"},
    {"xq7_7dfxg88gxfd7zw123u2222u321", "weekender"},
    {"xq10_o5995ozes88sezw33", "copperhead"},
    {"xq12_fh1i0i1hfzw8sms8zxfjf", "Schick engine"},
    {"xq16_gcbgzvgg826frc", "Coe ship"},
    {"yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "block-laying switch engine"},
    {"yl384_1_59_7aeb1999980c43b4945fb7fcdb023326", "glider-producing switch engine"},
});

} // namespace

std::span<const NamedObject> named_objects() {
    return known_objects;
}

std::optional<std::string_view> common_name(std::string_view apgcode, const Rule& rule) {
    const Rule plain = without_marks(rule);
    const auto* near = family_as<BlockRule>(plain);
    if (near == nullptr || near->neighbourhood != Neighbourhood::moore) {
        return std::nullopt;
    }
    for (const auto& [known, name] : known_objects) {
        if (known == apgcode) {
            return name;
        }
    }
    return std::nullopt;
}

std::string name_or_kind(std::string_view apgcode, const Rule& rule) {
    if (const std::optional<std::string_view> name = common_name(apgcode, rule)) {
        return std::string{*name};
    }
    std::string_view prefix =
        apgcode.substr(std::min<std::size_t>(apgcode.size(), apgcode.starts_with("ov_") ? 3 : 1));
    prefix = prefix.substr(0, prefix.find('_'));
    if (prefix.starts_with('s')) {
        return fmt::format("{}-cell still life", prefix.substr(1));
    }
    if (prefix.starts_with('p') || prefix.starts_with('q')) {
        return fmt::format("period {} {}", prefix.substr(1),
                           prefix.front() == 'p' ? "oscillator" : "spaceship");
    }
    return prefix.starts_with('l') ? fmt::format("period {} gun or puffer", prefix.substr(1))
                                   : "object";
}

} // namespace tessera
