#include "support/saved_fields.hpp"

#include "catch.hpp"

namespace tessera::saved {

struct Sample {
    enum class Colour { red, green };

    int percent = 50;
    std::uint32_t count = 0;
    std::string name;
    Colour colour = Colour::red;
    std::optional<double> later;

    bool operator==(const Sample&) const = default;
};

inline void fields(const Fields& field, Sample& sample) {
    field("percent", sample.percent, 0, 100);
    field("count", sample.count);
    field("name", sample.name);
    field("colour", sample.colour, std::array{Sample::Colour::green, Sample::Colour::red});
    field.optional("later", sample.later);
}

TEST_CASE("one list of fields writes and reads each syntax") {
    const Syntax syntax =
        GENERATE(Syntax::json, Syntax::indented_json, Syntax::cbor, Syntax::lines);
    const Sample sample{7, 4'000'000'000, "12", Sample::Colour::green,
                        GENERATE(std::optional<double>{}, 0.1)};
    CHECK(read<Sample>(syntax, encode(syntax, sample)) == sample);
    CHECK(encode(Syntax::json, Sample{}) == R"({"percent":50,"count":0,"name":"","colour":1})"
                                            "\n");
}

TEST_CASE("a saved field that is wrong is refused by name") {
    const auto [name, value] = GENERATE(table<std::string, std::string>({{"percent", "101"},
                                                                         {"percent", "1.5"},
                                                                         {"count", "-1"},
                                                                         {"count", "4294967296"},
                                                                         {"name", "3"},
                                                                         {"colour", "2"},
                                                                         {"later", "true"}}));
    Out wrong = Sample{};
    wrong[name] = Out::parse(value);
    CHECK_THROWS_WITH(read<Sample>(Syntax::json, wrong.dump()), mentions('"' + name + '"'));
}

} // namespace tessera::saved
