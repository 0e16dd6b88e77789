// Content against the same work done in C++, and against itself at ten times the size.

#include "bench.hpp"

#include <errant/errant.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace errant;

namespace {

template <int Kind>
class Stat : public Responsibility<Stat<Kind>> {
public:
    explicit Stat(double value = 0) : value_(value) {}
    void describe(Fields& fields) override { fields("value", value_); }

private:
    double value_;
};

using Stats = std::make_integer_sequence<int, 25>;

const TypeRegistry& benchTypes() {
    static const TypeRegistry types = []<int... Kinds>(std::integer_sequence<int, Kinds...>) {
        TypeRegistry all = standardTypes();
        (all.define<Stat<Kinds>>(fmt::format("Stat{}", Kinds)), ...);
        return all;
    }(Stats());
    return types;
}

constexpr const char* goblinJson = R"({"Id": "Actor", "Components": [
    {"Name": "goblin"}, {"Shape": {"radius": 0.3, "sides": 8}}, {"Height": 1.2},
    {"Look": [{"wall": {"top": 1.2, "color": "#41924b"}}]},
    {"Labeled": {"singular": "GoblinSingularName", "plural": "GoblinPluralName"}},
    {"Description": {"description": ["GoblinShortDescription0", "GoblinShortDescription1"]}},
    {"Rarity": "VeryCommon"}, {"MinimumLevel": 1}, {"Weight": "=2d8+30"}, {"Speed": 1.4}, {"Wander": 6}]})";

void addGoblin(Playground& playground, Vec2 place) {
    static const ConvexPolygon shape = ConvexPolygon::regular(8, 0.3);
    static const Look look{LookWall{.top = 1.2, .color = Color::hex(0x41924b)}};
    static const Dice weight("2d8+30");
    Random& random = playground.random();
    auto& goblin = playground.add<Sprite>();
    goblin.setPosition(place);
    goblin.setName("goblin");
    goblin.setShape(shape);
    goblin.setHeight(1.2);
    goblin.setLook(look);
    Agency& agency = goblin.agency();
    agency.install<Labeled>("GoblinSingularName", "GoblinPluralName");
    std::vector<Descriptions::Entry> descriptions(1);
    descriptions[0].description =
        random.pick(std::array{"GoblinShortDescription0", "GoblinShortDescription1"});
    agency.install<Descriptions>(std::move(descriptions));
    agency.install<Rarity>(Rarity::Grade::veryCommon);
    agency.install<MinimumLevel>(1);
    agency.install<Weight>(weight.roll(random));
    agency.install<Speed>(1.4);
    agency.install<Wander>(6.0);
}

void addStats(Playground& playground, Vec2 place) {
    auto& sprite = playground.add<Sprite>();
    sprite.setPosition(place);
    [&]<int... Kinds>(std::integer_sequence<int, Kinds...>) {
        (sprite.agency().install<Stat<Kinds>>(Kinds), ...);
    }(Stats());
}

void addPebble(Playground& playground, Vec2 place) {
    auto& sprite = playground.add<Sprite>();
    sprite.setPosition(place);
    sprite.agency().install<Solid>();
}

void compareSpawns(const bench::Report& report, const char* name, const std::string& json,
                   void (*add)(Playground&, Vec2)) {
    constexpr int count = 10'000;
    const auto content = Content::fromText(json, benchTypes());
    std::unique_ptr<Playground> playground;
    const auto prepare = [&] {
        playground.reset();
        playground = std::make_unique<Playground>();
        playground->setContent(content);
    };
    const auto fill = [&](const auto& one) {
        return [&playground, one] {
            for (int i = 0; i < count; ++i)
                one(*playground, Vec2{i % 100 * 2.0, std::floor(i / 100.0) * 2});
        };
    };
    report(bench::compare(
        {.name = name, .peer = "C++", .goal = 0.67, .unit = "actor", .units = count}, 15,
        {fill([](Playground& into, Vec2 place) { into.spawn("Actor", place); }), prepare},
        {fill(add), prepare}));
}

// Families of ten, each a chain of bases, with slots that refer to other families.
std::string manyTemplates(int count) {
    std::string json =
        R"([{"Id": "Being", "Abstract": true, "Components": [{"Wander": 3}, {"Palette": {"skin": "#41924b"}}]})";
    for (int i = 0; i < count; ++i) {
        json += fmt::format(
            R"(, {{"Id": "T{0}", "BaseTemplates": ["{1}"], "Components": [{{"Labeled": {{"singular": "s{0}", "plural": "p{0}"}}}},
            {{"Weight": "=1d8+{0}"}}, {{"Rarity": "Rare"}}, {{"Slot": {{"name": "Hand", "template": "{2}"}}}},
            {{"Look": [{{"slice": {{"shape": {{"radius": 0.{0}1}}, "color": "skin"}}}}]}}]}})",
            i, i % 10 == 0 ? "Being" : fmt::format("T{}", i - 1),
            i < 10 ? "" : fmt::format("T{}", i / 10));
    }
    return json + "]";
}

}  // namespace

void bench::content(const Report& report) {
    std::string stats;
    for (int kind = 0; kind < 25; ++kind)
        stats += fmt::format(R"({}{{"Stat{}": {}}})", kind > 0 ? ", " : "", kind, kind);
    compareSpawns(report, "spawn, 1 component", R"({"Id": "Actor", "Components": [{"Solid": {}}]})",
                  addPebble);
    compareSpawns(report, "spawn, a goblin with dice", goblinJson, addGoblin);
    compareSpawns(report, "spawn, 25 components",
                  R"({"Id": "Actor", "Components": [)" + stats + "]}", addStats);

    for (const int count : {1000, 10'000}) {
        const std::string json = manyTemplates(count);
        std::size_t checked = 0;
        std::size_t parsed = 0;
        Result result =
            compare({.name = fmt::format("check, {}k templates", count / 1000),
                     .peer = "parsing",
                     .unit = "template",
                     .units = 1.0 * count},
                    3, {[&] { checked = Content::fromText(json, benchTypes())->ids().size(); }},
                    {[&] { parsed = nlohmann::json::parse(json).size(); }});
        result.check = fmt::format("{} / {} templates", checked, parsed);
        report(result);
    }
}
