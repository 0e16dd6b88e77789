#include "support/content.hpp"

namespace {

nlohmann::json componentsOf(const Content& content, std::string_view id) {
    return nlohmann::json::parse(content.show(id))["Components"];
}

TEST(Templates, ApplyTheirBasesInOrderEachOnceAndThemselvesLast) {
    const auto content = contentOf(R"([
        {"Id": "D", "BaseTemplates": ["B", "C"], "Components": [{"MinimumLevel": 4}]},
        {"Id": "C", "BaseTemplates": ["A"], "Components": [{"MonetaryValue": 3}, {"MinimumLevel": 3}]},
        {"Id": "B", "BaseTemplates": ["A"], "Components": [{"Weight": 2}, {"MonetaryValue": 2}]},
        {"Id": "A", "Abstract": true, "Components": [{"Weight": 1}, {"Speed": 1}]}])");
    // Had A been applied again for C, the weight would be 1.
    EXPECT_EQ(componentsOf(*content, "D"),
              R"([{"Weight": 2}, {"Speed": 1}, {"MonetaryValue": 3}, {"MinimumLevel": 4}])"_json);
    EXPECT_TRUE(content->isA("D", "A"));
    EXPECT_FALSE(content->isA("B", "C"));
}

TEST(Templates, MergeObjectsByFieldAndReplaceListsChoicesAndShapes) {
    const auto content = contentOf(R"([
        {"Id": "A", "Components": [{"Kit": {"list": [1, 2], "pocket": {"coins": 5, "lining": "silk"}, "count": {"OneOf": [1, 2]}}},
                                   {"Wander": 3}, {"Shape": {"radius": 1}}]},
        {"Id": "B", "BaseTemplates": "A", "Components": [{"Kit": {"list": [9], "pocket": {"coins": 6}, "count": {"Between": [3, 4]}}},
                                   {"Wander": {"strolls": 2}}, {"Shape": {"size": [1, 2]}}]}])");
    EXPECT_EQ(componentsOf(*content, "B"), R"([
        {"Kit": {"list": [9], "pocket": {"coins": 6, "lining": "silk"}, "count": {"Between": [3, 4]}}},
        {"Wander": {"radius": 3, "strolls": 2}}, {"Shape": {"size": [1, 2]}}])"_json);
}

TEST(Templates, MergeABareValueIntoItsFieldAtAnyDepth) {
    Stocked playground(R"([
        {"Id": "A", "Components": [{"Kit": {"pocket": 5, "color": "#ff0000", "list": [1]}}, {"Look": [{"glow": {}}, {"glow": {}}]}]},
        {"Id": "B", "BaseTemplates": "A", "Components": [{"Kit": {"pocket": {"lining": "silk"}, "color": {"alpha": 0}}}, {"Look": {"wall": {}}}]},
        {"Id": "C", "BaseTemplates": "B", "Components": [{"Kit": {"pocket": 9}}]}])");
    const Sprite& b = playground.spawn("B", {});
    const Kit& c = playground.spawn("C", {}).agency().get<Kit>();
    EXPECT_EQ(std::pair(b.agency().get<Kit>().pocket.coins, b.look().parts().size()),
              std::pair(5, std::size_t{1}));
    EXPECT_EQ(std::tuple(c.pocket.coins, c.pocket.lining, c.color),
              std::tuple(9, "silk", Color{255, 0, 0, 0}));
    EXPECT_EQ(componentsOf(dynamic_cast<const Content&>(*playground.content()), "C"), R"([
        {"Kit": {"pocket": {"coins": 9, "lining": "silk"}, "color": {"color": "#ff0000", "alpha": 0}, "list": [1]}}, {"Look": {"wall": {}}}])"_json);
}

TEST(Mods, MayRemoveWhatADescendantAlsoRemoves) {
    const Scratch scratch;
    const std::string base = writeFolder(
        scratch / "base",
        {{"a.json",
          R"([{"Id": "A", "Components": [{"Solid": {}}]}, {"Id": "B", "BaseTemplates": "A", "Remove": "Solid"}])"}});
    const std::string mod = writeFolder(
        scratch / "mod",
        {{"a.json", R"({"Id": "A", "Patch": true, "Remove": "Solid"})"}, {"b.json.txt", ""}});
    EXPECT_THAT(faultsIn([&] { Content::load({{base}, {mod}}, contentTypes()); }),
                ElementsAre(HasSubstr("b.json.txt:1: cannot be read: its name must end in")));
}

TEST(Templates, AddUpSlotsByNameAndCanRemoveOneOrAll) {
    const auto content = contentOf(R"([{"Id": "Iron"}, {"Id": "Oak"},
        {"Id": "A", "Components": [{"Slot": {"name": "Head", "template": "Iron", "elevation": 1}}, {"Slot": {"name": "Haft", "template": "Oak"}}, {"Weight": 1}]},
        {"Id": "B", "BaseTemplates": ["A"], "Components": [{"Slot": {"template": "Oak", "name": "Head"}}, {"Slot": "Grip"}]},
        {"Id": "C", "BaseTemplates": ["B"], "Remove": ["Slot:Haft", "Weight"]},
        {"Id": "D", "BaseTemplates": ["B"], "Remove": ["Slot"]}])");
    EXPECT_EQ(
        componentsOf(*content, "C"),
        R"([{"Slot": {"name": "Head", "template": "Oak", "elevation": 1}}, {"Slot": "Grip"}])"_json);
    EXPECT_EQ(componentsOf(*content, "D"), R"([{"Weight": 1}])"_json);
}

TEST(Templates, ReplaceAnInheritedComponentOfTheSameResponsibility) {
    const auto content = contentOf(R"([{"Id": "A", "Components": [{"Wander": 3}]},
        {"Id": "B", "BaseTemplates": ["A"], "Components": [{"Follow": "hero"}]}])");
    EXPECT_EQ(componentsOf(*content, "B"), R"([{"Follow": "hero"}])"_json);
}

TEST(Mods, PatchATemplateAndSoItsDescendantsWhateverTheFilesAreCalled) {
    const Scratch scratch;
    const std::string parent =
        R"({"Id": "A", "Components": [{"Weight": 1}, {"Speed": 1}, {"Solid": {}}]})";
    const std::string child =
        R"({"Id": "B", "BaseTemplates": ["A"], "Components": [{"Speed": 2}]})";
    const std::string first = writeFolder(
        scratch / "first",
        {{"p.json", R"({"Id": "A", "Patch": true, "Components": [{"Weight": 7}, {"Speed": 7}]})"}});
    const std::string second = writeFolder(
        scratch / "second",
        {{"p.json",
          R"({"Id": "A", "Patch": true, "Remove": "Solid", "Components": [{"Weight": 8}]})"}});
    for (const std::string& base :
         {writeFolder(scratch / "x", {{"a.json", parent}, {"b.json", child}}),
          writeFolder(scratch / "y", {{"z/deep er/é.JSON", parent},
                                      {"a.json", child},
                                      {".hidden.json", "{"},
                                      {"notes.txt", "{"}})}) {
        const auto content =
            Content::load({{base, false}, {first}, {second + "/"}}, contentTypes());
        EXPECT_EQ(componentsOf(*content, "B"), R"([{"Weight": 8}, {"Speed": 2}])"_json);
        EXPECT_THAT(content->mods(), ElementsAre("first", "second"));
        EXPECT_THAT(faultsIn([&] { Content::load({{first}, {base}}, contentTypes()); }),
                    ElementsAre(HasSubstr("only a later folder defines")));
    }
}

TEST(Mods, TheSameIdTwiceNamesBothFiles) {
    const Scratch scratch;
    const std::string base = writeFolder(scratch / "base", {{"a.json", "\n{\"Id\": \"A\"}"}});
    const std::string mod = writeFolder(scratch / "mod", {{"b.json", R"({"Id": "A"})"}});
    EXPECT_THAT(faultsIn([&] { Content::load({{base}, {mod}}, contentTypes()); }),
                ElementsAre(testing::AllOf(testing::StartsWith(mod + "/b.json:1: duplicate Id"),
                                           HasSubstr(base + "/a.json:2"))));
}

TEST(Mods, TwoPatchesInOneFolderMayNotDependOnTheirOrder) {
    const auto patches = [](const std::string& second) {
        return R"([{"Id": "A"}, {"Id": "A", "Patch": true, "Components": [{"Weight": 1}]}, {"Id": "A", "Patch": true, "Components": [)" +
               second + "]}]";
    };
    EXPECT_THAT(faultsOf(patches(R"({"Speed": 1})")), IsEmpty());
    EXPECT_THAT(faultsOf(patches(R"({"Weight": 2})")), ElementsAre(HasSubstr("another patch")));
}

TEST(Files, GiveTheSameWithAByteOrderMarkCrlfAndComments) {
    const std::string clean =
        contentOf(R"({"Id": "Géant", "Components": [{"Labeled": "东 // x"}]})")->show("Géant");
    EXPECT_EQ(contentOf("\xEF\xBB\xBF// one\r\n{ /* two */ \"Components\": [{\"Labeled\": \"东 // "
                        "x\"}],\r\n\"Id\": \"Géant\"} // three")
                  ->show("Géant"),
              clean);
    EXPECT_THAT(clean, HasSubstr("东 // x"));
}

TEST(Files, OutsideTheFolderAreNeverRead) {
    const Scratch scratch;
    Image(1, 1, {Color::hex(0x123456)}).save(scratch / "secret.png");
    writeFile(scratch / "secret.json", R"({"Id": "Secret"})");
    const std::string mod = scratch / "mod";
    const auto faultsWith = [&](const std::string& image) {
        writeFolder(mod,
                    {{"in/a.json", R"({"Id": "A", "Components": [{"Look": [{"sheet": {"image": ")" +
                                       image + R"("}}]}]})"}});
        return faultsIn([&] { Content::load({{mod}}, contentTypes()); });
    };
    EXPECT_THAT(faultsWith("none.png"), ElementsAre(HasSubstr("No such file")));
    std::filesystem::copy(scratch / "secret.png", mod + "/own.png");
    EXPECT_THAT(faultsWith("../own.png"), IsEmpty());
    std::filesystem::create_symlink(scratch / "secret.png", mod + "/in/link.png");
    for (const std::string& image :
         {std::string("../../secret.png"), scratch / "secret.png", std::string("link.png")})
        EXPECT_THAT(faultsWith(image), ElementsAre(HasSubstr("outside its own folder"))) << image;
    std::filesystem::create_symlink(scratch / "secret.json", mod + "/link.json");
    EXPECT_THAT(
        faultsWith("../own.png"),
        ElementsAre(HasSubstr("link.json:1: cannot be read: content cannot read files outside")));
}

TEST(Text, ComesFromThePlayersLanguageThenEnglishThenTheKey) {
    Stocked playground(R"([
        {"Id": "En", "Components": [{"Strings": {"text": {"cat": {"singular": "cat", "plural": "cats"}, "Dogs": "dogs", "purr": "It purrs."}}}]},
        {"Id": "Fr", "Components": [{"Strings": {"language": "fr", "text": {"cat": {"singular": "chat", "plural": "chats"}}}}]},
        {"Id": "Cat", "Components": [{"Labeled": "cat"}, {"Description": "purr"}, {"Description": {"verbosity": "Long", "description": "saga"}}]},
        {"Id": "Dog", "Components": [{"Labeled": {"singular": "Dog", "plural": "Dogs"}}]}])");
    const Sprite& cat = playground.spawn("Cat", {});
    const Sprite& dog = playground.spawn("Dog", {});
    playground.setLanguage("fr-CA");
    EXPECT_THAT(
        (std::array{Labeled::of(cat), Labeled::of(cat, 3), Labeled::of(dog), Labeled::of(dog, 0),
                    Descriptions::of(cat), Descriptions::of(cat, "Long")}),
        ElementsAre("chat", "chats", "Dog", "dogs", "It purrs.", "saga"));
}

TEST(Names, AGameMayKeepOneThatContentAlsoUses) {
    TypeRegistry types = standardTypes();
    types.define<Kit>("Weight");
    Playground playground;
    playground.setContent(Content::fromText(
        R"({"Id": "A", "Components": [{"Weight": 3}, {"errant::Weight": 4}]})", types));
    const Sprite& sprite = playground.spawn("A", {});
    EXPECT_EQ(sprite.agency().get<Kit>().count, 3);
    EXPECT_EQ(sprite.agency().get<Weight>().amount(), Dice(4));
}

}  // namespace
