#include "support/content.hpp"

namespace {

std::string withComponents(const std::string& components) {
    return R"({"Id": "A", "Components": [)" + components + "]}";
}

void expectOneFault(const std::string& json, const std::string& words) {
    EXPECT_THAT(faultsOf(json), ElementsAre(HasSubstr(words))) << json.substr(0, 300);
}

TEST(Faults, AreAllReportedInOneRunEachAtItsLine) {
    EXPECT_THAT(
        faultsOf(R"([
        {"Id": "Goblin", "Abstrakt": true, "Components": [
            {"Wieght": 3},
            {"MinimumLevel": 3.7
            },
            {"Kit": {"cuont": 1,
                     "small": 256,
                     "flag": 1,
                     "flag": true}},
            {"Height": -1},
            {"Scale": 0},
            {"Look": [{"slice": {"shape": [[0, 0], [2, 0], [1, 0.2], [1, 2]]}},
                      {"wall": {"bottom": 3, "top": 1}}]}]},
        {"Id": "Chief", "BaseTemplates": ["Goblin"], "Remove": ["Solid"]},
        {"Id": "Cub", "BaseTemplates": ["Gobiln"], "Components": [{"Speed": "fast"}]}])"),
        ElementsAre(
            R"(text.json:2: unknown key "Abstrakt"; did you mean "Abstract"?)",
            R"(text.json:3: unknown component "Wieght"; did you mean "Weight"?)",
            "text.json:4: MinimumLevel: expected a whole number, not 3.7",
            R"(text.json:6: Kit: unknown field "cuont"; did you mean "count"?)",
            "text.json:7: Kit.small: 256 does not fit this field",
            "text.json:8: Kit.flag: expected true or false, not 1",
            R"(text.json:9: duplicate key "flag": this object has it on line 8 too)",
            "text.json:10: Height: a sprite's height must be from 0 to 1e6, not -1",
            HasSubstr("text.json:11: Scale: "),
            HasSubstr("text.json:12: Look.slice.shape: the polygon is concave"),
            HasSubstr("text.json:13: Look.wall: a part of a look stands from 3 to 1"),
            R"(text.json:14: cannot remove "Solid": "Chief" does not inherit it)",
            R"(text.json:15: BaseTemplates: unknown template "Gobiln"; did you mean "Goblin"?)",
            R"(text.json:15: Speed: expected a number, not the text "fast")"));
}

TEST(Faults, InAComponentAreNamedOnceAndWithNoEcho) {
    for (
        const auto& [components, words] : std::map<std::string, std::string>{
            {R"({"Weight": "=999999d999999"})", "1 to 1000 dice"},
            {R"({"Weight": "1d4-2"})", "must be 0 or more, but can come to -1"},
            {R"({"Weight": 5e9})", "must be from -1000000000 to 1000000000"},
            {R"({"Speed": "1d6"})", R"(write "=1d6")"},
            {R"({"Speed": "=1d6-2"})", "can come to -1"},
            {R"({"Rarity": "Uncomon"})", R"(did you mean "Uncommon"?)"},
            {R"({"Solid": false})", "it has no fields"},
            {R"("Solid")", R"(as in {"Solid": {}})"},
            {R"({"Solid": {}, "Speed": 1})", "an object of its own"},
            {R"({"Speed": 1}, {"Speed": 2})", "duplicate component"},
            {R"({"Wander": 1}, {"Follow": "hero"})", "would replace"},
            {R"({"Wander": {"done": 3}})", R"(unknown field "done")"},
            {R"({"Patrol": {}})", "at least one stop"},
            {R"({"Patrol": {"stpos": [[0, 0]]}})", R"(did you mean "stops"?)"},
            {R"({"Patrol": [[0, 0, 0]]})", "expected 2 values, not 3"},
            {R"({"Follow": "Hero"})", R"(did you mean "hero"?)"},
            {R"({"Quest": [{"Wander": 1}]})", "is no kind of errant::QuestGoal"},
            {R"({"Ogre": {}})", R"(write "Class")"},
            {R"({"Delegation": {}})", "only code can delegate"},
            {R"({"Position": [1, 2]})", "unknown component"},
            {R"({"Slot": {"template": ""}})", R"(needs a "name")"},
            {R"({"Kit": {"drops": "B"}})", R"(unknown template "B")"},
            {R"({"Kit": {"count": {"OneOf": [1, {"OneOf": [2, [3, "x"]]}]}}})",
             R"(not the text "x")"},
            {R"({"Kit": {"count": {"oneOf": [1]}}})", "expected a whole number, not an object"},
            {R"({"Kit": {"count": {"Weighted": [[0, 1]]}}})", "all the weights are 0"},
            {R"({"Kit": {"count": {"Between": [2, 1]}}})", "needs [least, most]"},
            {R"({"Kit": {"count": []}})", "nothing to choose"},
            {R"({"Kit": {"share": {"Between": [0, 2]}}})", "can come to 2"},
            {R"({"Kit": {"table": [1]}})", "expected an object"},
            {R"({"Tint": "#12345"})", "expected a colour"},
            {R"({"Tint": "rde"}, {"Palette": {"red": "#ff0000"}})", R"(did you mean "red"?)"},
            {R"({"Palette": {"red": "red"}})", "comes from itself"},
            {R"({"Shape": {"radius": 1, "size": [1, 1]}})", "has one of"},
            {R"({"Look": [{"slise": {}}]})", R"(did you mean "slice"?)"},
            {R"({"SpawnTable": {}})", "no entry"},
            {R"({"Look": {"wall": {"bottom": [0, 2], "top": [1, 3]}}})", "stands from 2 to 1"},
            {R"({"Look": {"sheet": {}}})", R"(needs an "image")"},
            {R"({"WallTile": {}}, {"Look": {"glow": {}}})", "a tile makes its own look"},
            {R"({"Speed": {"OneOf": [1], "value": 2}})", "alone in its object"},
            {R"({"PredefinedMap": {"place": {"entity": "", "goal": {"Speed": 1}}}})", "is no goal"},
            {R"({"PredefinedMap": {"place": {"entity": "", "components": [{"Speed": 1}, {"Speed": 2}]}}})",
             "duplicate component"},
            {R"({"Manifest": {"title": "T"}})", R"(needs a "map")"}})
        expectOneFault(withComponents(components), words);
}

TEST(AClass, WhoseFieldHidesOneOfItsBasesIsRefused) {
    struct Tall : Sprite {
        void describe(Fields& fields) override {
            Sprite::describe(fields);
            fields("height", own);
        }
        double own = 0;
    };
    TypeRegistry types = standardTypes();
    types.define<Tall>("Tall");
    EXPECT_THAT(faultsIn([&] { Content::fromText(R"({"Id": "A", "Class": "Tall"})", types); }),
                ElementsAre(HasSubstr(R"(two fields called "height")")));
}

TEST(APalette, MayHaveManyNamesAndMixEachOfThemManyTimes) {
    const auto mixed = [](const std::string& color) {
        return R"({"color": )" + color + R"(, "mix": )" + color + "}";
    };
    std::string colors = R"("c7": "#102030")";
    for (int i = 0; i < 7; ++i)
        colors += ", \"c" + std::to_string(i) +
                  "\": " + mixed(mixed(mixed(mixed("\"c" + std::to_string(i + 1) + "\""))));
    for (int i = 0; i < 100; ++i) colors += ", \"alias" + std::to_string(i) + R"(": "c7")";
    Stocked playground(R"({"Id": "A", "Components": [{"Tint": "c0"}, {"Palette": {)" + colors +
                       "}}]}");
    EXPECT_EQ(playground.spawn("A", {}).tint(), Color::hex(0x102030));
}

TEST(Faults, InTheShapeOfAFileAreNamed) {
    for (
        const auto& [json, words] : std::map<std::string, std::string>{
            {"", "text.json:1: syntax error"},
            {"{\"Id\": \"A\",\n\n}",
             "text.json:1: syntax error: a comma cannot come after the last item"},
            {"{\"Id\": \"A\"\n\"Class\": 1}", "text.json:2: syntax error"},
            {std::string("{\"Id\": \"A\"}\0x", 13), "not UTF-8"},
            {"\n{\"Id\": \"caf\xE9\"}", "text.json:2: this is not UTF-8"},
            {"[3]", "expected a template"},
            {"{}", R"(needs an "Id")"},
            {"{“Id”: 1}", "straight double quotes"},
            {R"({"Id": 3})", "Id: expected a name"},
            {R"({"Id": "A", "Patch": true})", "nothing to patch"},
            {R"({"Id": "A", "Class": "Orge", "Components": [{"Age": 3}]})",
             R"(did you mean "Ogre"?)"},
            {R"({"Id": "A", "Class": "Kit"})", "not a kind of Sprite"},
            {R"({"Id": "A", "BaseTemplates": ["line\nbreak"]})", R"("line\x0abreak")"},
            {R"([{"Id": "A", "BaseTemplates": ["B"]}, {"Id": "B", "BaseTemplates": ["A"]}])",
             "inheritance cycle: A -> B -> A"},
            {R"([{"Id": "A", "Components": [{"Slot": {"name": "x", "template": ["", "B"]}}]},
                  {"Id": "B", "Components": [{"SpawnTable": {"entries": {"A": 1}}}]}])",
             "containment cycle: A -> B -> A"},
            {R"([{"Id": "A", "Abstract": true}, {"Id": "B", "Components": [{"Slot": {"name": "x", "template": "A"}}]}])",
             "is abstract"}})
        expectOneFault(json, words);
}

TEST(Faults, AnAbstractTemplateMayBeUnfinishedButItsDescendantMayNot) {
    const std::string base =
        R"({"Id": "A", "Abstract": true, "Components": [{"Patrol": {"laps": 1}}, {"Look": [{"slice": {"color": "coat"}}]}]})";
    EXPECT_THAT(faultsOf(base), IsEmpty());
    EXPECT_THAT(faultsOf("[" + base + R"(, {"Id": "B", "BaseTemplates": ["A"]}])"),
                ElementsAre(HasSubstr("unknown colour"), HasSubstr("at least one stop")));
}

TEST(Faults, ASyntaxErrorDoesNotMakeItsTemplatesUnknownElsewhere) {
    const Scratch scratch;
    const std::string mod =
        writeFolder(scratch / "m", {{"a.json", R"([oops {"Id": "A"}])"},
                                    {"b.json", R"({"Id": "B", "BaseTemplates": ["A", "Z"]})"}});
    EXPECT_THAT(faultsIn([&] { Content::load({{mod}}, contentTypes()); }),
                ElementsAre(HasSubstr("syntax error"), HasSubstr(R"(unknown template "Z")")));
}

// Templates T0 to T`last`, of which each but T0 says `link` of the one before.
std::string chainOf(int last, const std::function<std::string(const std::string& before)>& link) {
    std::string json = R"([{"Id": "T0"})";
    for (int i = 1; i <= last; ++i)
        json += R"(, {"Id": "T)" + std::to_string(i) + "\", " +
                link("\"T" + std::to_string(i - 1) + '"') + "}";
    return json + "]";
}

TEST(Limits, AreRefusedByName) {
    const auto base = [](const std::string& before) {
        return R"("BaseTemplates": [)" + before + "]";
    };
    const auto slots = [](int count) {
        return [count](const std::string& before) {
            std::string list;
            for (int i = 0; i < count; ++i)
                list += (i > 0 ? ", " : "") + (R"({"name": "s)" + std::to_string(i) +
                                               R"(", "template": )" + before + "}");
            return R"("Components": [{"Slot": [)" + list + "]}]";
        };
    };
    EXPECT_THAT(faultsOf(chainOf(256, base)), IsEmpty());
    expectOneFault(chainOf(2000, base), "the limit is 256 bases");
    EXPECT_THAT(faultsOf(chainOf(32, slots(1))), IsEmpty());
    expectOneFault(chainOf(33, slots(1)), "too deeply: the limit is 32");
    expectOneFault(chainOf(7, slots(10)), "could make 11111111 sprites");
    expectOneFault(std::string(100'000, '['), "nested too deeply: the limit is 64");
    std::string choices = "0";
    for (int i = 0; i < 2000; ++i) choices += ", 1";
    expectOneFault(withComponents(R"({"Weight": [)" + choices + "]}"), "the limit is 2000");
}

}  // namespace
