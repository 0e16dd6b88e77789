#include "support/content.hpp"

namespace {

const std::string shippedAssets = ERRANT_SOURCE_DIR "/assets";
const std::string cellar = shippedAssets + "/cellar";
const std::string puffballs = ERRANT_SOURCE_DIR "/examples/explosive/puffballs";
const std::string explosive = example("explosive.so");

Finished errantProgram(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), example("errant"));
    return run(std::move(arguments));
}

// The text of each ```json block of a page of the manual.
std::vector<std::string> guideExamples(const std::string& name = "modding") {
    const std::string page = contentsOf(ERRANT_SOURCE_DIR "/docs/" + name + ".md");
    std::vector<std::string> blocks;
    for (std::size_t at = page.find("```json"); at != std::string::npos;
         at = page.find("```json", at + 1))
        blocks.push_back(page.substr(at + 7, page.find("```", at + 7) - at - 7));
    return blocks;
}

TEST(TheProgram, ChecksShowsAndFailsWithTheFixedStatuses) {
    const Scratch scratch;
    const std::string bad = writeFolder(
        scratch / "bad",
        {{"a b.json", "\n{\"Id\": \"A\", \"Components\": [{\"Weight\": 3.7},\n{\"Sped\": 1}]}"}});
    const Finished checked = errantProgram({"check", bad});
    EXPECT_EQ(checked.status, 1);
    EXPECT_EQ(checked.err, bad + "/a b.json:2: Weight: expected a whole number, not 3.7\n" + bad +
                               R"(/a b.json:3: unknown component "Sped"; did you mean "Speed"?)" +
                               "\n");
    EXPECT_EQ(errantProgram({"check", shippedAssets}).status, 0);
    EXPECT_EQ(errantProgram({"check", scratch / "none"}).status, 1);
    EXPECT_EQ(run({example("hello"), "--headless", "--ticks=1", "--mods", bad}).err, checked.err);

    const auto shown = nlohmann::json::parse(errantProgram({"show", "--mods", cellar, "Ruby"}).out);
    EXPECT_EQ(shown["Id"], "Ruby");
    EXPECT_THAT(shown["Components"], testing::Contains(R"({"Weight": 30})"_json));
    EXPECT_EQ(errantProgram({"show", "Rubby", "--mods", cellar}).status, 1);
    EXPECT_THAT(errantProgram({"play", shippedAssets + "/meadow", "--headless"}).err,
                HasSubstr("no manifest"));
    for (const char* usage : {"check", "play", "show", "new", "dance"})
        EXPECT_EQ(errantProgram({usage}).status, 2) << usage;
}

TEST(TheProgram, StartsAGameInAnyEmptyFolderAndNoOther) {
    const Scratch scratch;
    const std::string folder = scratch / R"(a "b" ${c};\@program@ é)";
    ASSERT_EQ(errantProgram({"new", folder}).status, 0);
    EXPECT_THAT(contentsOf(folder + "/CMakeLists.txt"), HasSubstr("project(a_b_c_program CXX)"));
    EXPECT_EQ(Content::load({{folder}}, contentTypes())->manifest()->title,
              std::filesystem::path(folder).filename());
    EXPECT_EQ(errantProgram({"play", folder, "--headless", "--ticks=100", "--verify-saves"}).status,
              0);
    writeFile(folder + "/main.cpp", "mine");
    EXPECT_EQ(errantProgram({"new", folder}).status, 1);
    EXPECT_EQ(contentsOf(folder + "/main.cpp"), "mine");
}

TEST(TheGuide, HasOnlyExamplesThatCheckAndSpawn) {
    ASSERT_GE(guideExamples().size(), 5);
    for (const std::string& json : guideExamples()) {
        const Scratch scratch;
        std::vector<ContentFolder> folders{{writeFolder(scratch / "mod", {{"a.json", json}})}};
        if (json.contains("Cellar")) folders.insert(folders.begin(), {cellar});
        const auto content = Content::load(folders, contentTypes());
        if (!content->manifest()) continue;
        Playground playground;
        playground.setContent(content);
        content->start(playground);
        runTicks(playground, 60);
        EXPECT_NE(playground.hero(), nullptr);
        EXPECT_EQ(playground.faultCount(), 0);
    }
}

TEST(TheGuide, HasCreaturesAndItemsThatCheckAndSpawn) {
    for (const char* page : {"combat", "items", "magic", "sound", "story", "quests"}) {
        const Scratch scratch;
        const std::string json = guideExamples(page).at(0);
        Playground playground;
        playground.setContent(
            Content::load({{writeFolder(scratch / "mod", {{"a.json", json}})}}, contentTypes()));
        const auto templates =
            nlohmann::json::parse(json.starts_with("\n[") ? json : "[" + json + "]");
        for (const auto& each : templates)
            playground.spawn(each["Id"].get<std::string>(),
                             {static_cast<double>(playground.submorphs().size()), 0});
        runTicks(playground, 120);
        EXPECT_EQ(playground.faultCount(), 0) << page;
    }
}

TEST(TheProgram, PlaysTheEndlessWorldOfTheManual) {
    const Scratch scratch;
    const std::vector<std::string> more = guideExamples("generators");
    const std::string game =
        writeFolder(scratch / "woods", {{"a.json", guideExamples("regions").at(0)},
                                        {"b.json", more.at(0)},
                                        {"c.json", more.at(1)},
                                        {"d.json", more.at(2)}});
    EXPECT_EQ(errantProgram({"check", game}).status, 0);
    const std::string mod = writeFolder(
        scratch / "mod",
        {{"m.json",
          R"({"Id": "Fields", "Patch": true, "Components": [{"Vault": {"spawn": "Tree", "radius": 30}}]})"}});
    EXPECT_THAT(
        errantProgram({"check", game, mod}).err,
        HasSubstr(R"(a.json:4: "World": the vault "Tree" with a "radius" of 30 m does not fit)"));
    const Finished played = errantProgram(
        {"play", game, "--headless", "--seed=1", "--ticks=0", "--dump", scratch / "dump"});
    ASSERT_EQ(played.status, 0) << played.err;
    EXPECT_THAT(contentsOf(scratch / "dump"),
                testing::AllOf(HasSubstr("StairsDown"), HasSubstr(R"("name": "road")")));
}

TEST(TheArchipelago, IsSailedToItsLastIslandByAutoplay) {
    const Scratch scratch;
    ASSERT_EQ(run({example("archipelago"), "--headless", "--autoplay", "--seed=1", "--ticks=6500",
                   "--dump", scratch / "dump"})
                  .status,
              0);
    EXPECT_THAT(contentsOf(scratch / "dump"), HasSubstr(R"("mooredAt": 15)"));
}

TEST(TheSchema, TakesAllShippedContentAndRefusesMistakes) {
    const Scratch scratch;
    writeFile(scratch / "schema", errantProgram({"schema", "--plugin", explosive}).out);
    const auto validate = [&](const std::vector<std::string>& files) {
        std::vector<std::string> arguments{"/usr/bin/python3", "-m", "jsonschema",
                                           scratch / "schema"};
        for (const std::string& file : files) arguments.insert(arguments.end(), {"-i", file});
        return run(arguments);
    };
    std::vector<std::string> shipped;
    for (const char* folder : {"/assets", "/examples", "/src/app/starter/assets"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(
                 ERRANT_SOURCE_DIR + std::string(folder))) {
            if (entry.path().extension() != ".json") continue;
            // The validator does not read comments.
            const auto plain = nlohmann::json::parse(contentsOf(entry), nullptr, true, true);
            writeFile(shipped.emplace_back(scratch / (std::to_string(shipped.size()) +
                                                      entry.path().filename().string())),
                      plain.dump());
        }
    }
    ASSERT_GT(shipped.size(), 12);
    for (const std::string& json : guideExamples())
        writeFile(shipped.emplace_back(scratch / std::to_string(shipped.size())), json);
    const Finished all = validate(shipped);
    EXPECT_EQ(all.status, 0) << all.err.substr(0, 2000);

    for (const std::string mistake :
         {R"({"Wieght": 1})", R"({"MinimumLevel": 3.7})", R"({"Wander": {"raduis": 1}})",
          R"({"Speed": -1})", R"({"Rarity": "Odd"})",
          R"({"Look": [{"wall": {"color": "#12"}}]})"}) {
        writeFile(scratch / "bad", R"({"Id": "A", "Components": [)" + mistake + "]}");
        EXPECT_THAT(validate({scratch / "bad"}).err, HasSubstr("is not valid")) << mistake;
    }
}

TEST(Plugins, AddComponentsOnlyWhenThePlayerNamesThem) {
    const Scratch scratch;
    std::filesystem::copy(puffballs, scratch / "mod");
    std::filesystem::copy(explosive, scratch / "mod/explosive.so");
    const auto play = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"play", cellar, "--headless", "--dump", scratch / "dump"});
        return errantProgram(options);
    };
    EXPECT_THAT(play({"--mods", scratch / "mod", "--ticks=1"}).err,
                HasSubstr(R"(unknown component "Explosive")"));

    ASSERT_EQ(play({"--mods", puffballs, "--plugin", explosive, "--seed=1", "--ticks=60", "--save",
                    scratch / "save"})
                  .status,
              0);
    EXPECT_THAT(contentsOf(scratch / "dump"), testing::Not(HasSubstr(R"("template": "Scorch")")));
    EXPECT_THAT(play({"--load", scratch / "save", "--ticks=1"}).err,
                HasSubstr(R"(needs the plug-in "explosive")"));
    EXPECT_THAT(play({"--load", scratch / "save", "--ticks=1", "--plugin", explosive}).err,
                HasSubstr(R"(needs the mod "puffballs")"));
    const Finished burst = play({"--load", scratch / "save", "--ticks=600", "--plugin", explosive,
                                 "--mods", puffballs, "--verify-saves"});
    EXPECT_EQ(burst.status, 0) << burst.err;
    EXPECT_THAT(contentsOf(scratch / "dump"), HasSubstr(R"("template": "Scorch")"));
}

TEST(Plugins, ForAnotherErrantOrNoneAreRefusedClearly) {
    const Scratch scratch;
    std::string bytes = contentsOf(explosive);
    const std::string mark = "a plug-in for Errant ";
    bytes.at(bytes.find(mark) + mark.size()) = '9';
    writeFile(scratch / "old.so", bytes);
    for (const auto& [file, words] : std::map<std::string, std::string>{
             {scratch / "old.so", "version mismatch: it was built for Errant 9."},
             {scratch / "none.so", "No such file"},
             {cellar + "/items.json", "not an Errant plug-in"}}) {
        const Finished finished =
            run({example("hello"), "--headless", "--ticks=1", "--plugin", file});
        EXPECT_EQ(finished.status, 1);
        EXPECT_THAT(finished.err, testing::AllOf(HasSubstr(file), HasSubstr(words)));
    }
}

TEST(TheMeadow, IsChangedByAMod) {
    const Scratch scratch;
    ASSERT_EQ(run({example("meadow"), "--headless", "--ticks=10", "--mods",
                   std::string(ERRANT_SOURCE_DIR) + "/examples/autumn", "--dump", scratch / "dump"})
                  .status,
              0);
    EXPECT_THAT(contentsOf(scratch / "dump"),
                testing::AllOf(HasSubstr("hedgehog"), HasSubstr(R"("name": "crow")"),
                               HasSubstr("#e8b23aff")));
}

TEST(Version1, TheMeadowsSaveAndRecordingGoOnAsTheyDid) {
    const std::string stored = ERRANT_SOURCE_DIR "/tests/persistence/version1/meadow.";
    for (const Finished& finished :
         {run({example("meadow"), "--headless", "--replay", stored + "recording"}),
          run({example("meadow"), "--headless", "--ticks=2700", "--load", stored + "save"})})
        EXPECT_THAT(finished.out,
                    HasSubstr(R"({"tick":3000,"morphs":693,"hash":"aba361000cb59023"})"))
            << finished.err;
}

// The first two were played by turns, in the dark.
TEST(Version2, SavesAndRecordingsGoOnAsTheyDid) {
    const std::string stored = ERRANT_SOURCE_DIR "/tests/persistence/version2/";
    const auto check = [&](std::vector<std::string> command, const std::string& name,
                           const char* replayed, const char* playedOn) {
        command.insert(command.end(), {"--headless", "--replay", stored + name + ".recording"});
        EXPECT_THAT(run(command).out, HasSubstr(replayed)) << name;
        command.resize(command.size() - 2);
        command.insert(command.end(), {"--ticks=600", "--load", stored + name + ".save"});
        EXPECT_THAT(run(command).out, HasSubstr(playedOn)) << name;
    };
    const std::string dark = ERRANT_SOURCE_DIR "/examples/dark_cellar";
    check({example("errant"), "play", cellar, "--mods", dark}, "cellar", "fe059bd6332258a1",
          "51d8f45f69181a07");
    check({example("meadow")}, "meadow", "eb25f95674fb8e73", "3130f68065588b4e");
    // What is untouched is made again, so every generator must go on giving the same.
    check({example("errant"), "play", stored + "regions"}, "regions", "074eb383eb6dd96c",
          "074eb383eb6dd96c");
    // Saved with three swings, an arrow and an explosion under way.
    check({example("errant"), "play", stored + "combat"}, "combat", "84bd7974e217238b",
          "80b0fe9953093799");
    check({example("errant"), "play", stored + "sound"}, "sound", "dae6a359e8919c6a",
          "124993842eb3d1f1");
}

}  // namespace
