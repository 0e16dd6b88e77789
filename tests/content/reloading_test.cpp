#include "content/content_watcher.hpp"
#include "support/content.hpp"

#include <thread>

namespace {

std::string impsWith(const std::string& color, const std::string& speed) {
    return R"([{"Id": "Imp", "Components": [{"Speed": )" + speed + R"(}, {"Wander": 4},
                {"Look": [{"slice": {"color": ")" +
           color + R"(", "height": {"Between": [1, 2]}}}]}]},
               {"Id": "Rock", "Components": [{"Look": [{"wall": {}}]}]},
               {"Id": "Wall", "Components": [{"WallTile": ")" +
           color + R"("}]}])";
}

const LookSlice& sliceOf(const Sprite& sprite) {
    return std::get<LookSlice>(sprite.look().parts()[0]);
}

class Nest : public Morph {
public:
    void step(Seconds /*dt*/) override {
        auto& playground = static_cast<Playground&>(*stage());
        if (playground.now() % 500 == 7) playground.spawn("Imp", {});
    }
};

TEST(Reloading, RestylesTheLivingAndChangesTheNextSpawn) {
    Stocked playground(impsWith("#ff0000", "1"));
    const Sprite& first = playground.spawn("Imp", {});
    const Sprite& wall = playground.spawn("Wall", {});
    Sprite& rock = playground.spawn("Rock", {});
    rock.setLook({});
    const double height = sliceOf(first).height;

    playground.setContent(contentOf(impsWith("#00ff00", "2")));
    EXPECT_EQ(sliceOf(first).color, Color::hex(0x00ff00));
    EXPECT_EQ(sliceOf(first).height, height);
    EXPECT_EQ(std::get<LookWall>(wall.look().parts()[1]).color, Color::hex(0x00ff00));
    EXPECT_TRUE(rock.look().empty());
    EXPECT_EQ(Speed::of(first), 1);
    EXPECT_EQ(Speed::of(playground.spawn("Imp", {})), 2);
}

TEST(Reloading, IsReplayedFromTheRecordingAloneAtAnyTick) {
    const Scratch scratch;
    TypeRegistry types = standardTypes();
    types.define<Nest>("Nest");
    Playground playground(3);
    playground.setTypes(types);
    playground.setContent(Content::fromText(impsWith("#ff0000", "1"), types));
    playground.spawn("Imp", {});
    playground.add<Nest>();
    std::map<Tick, std::uint64_t> hashes;
    {
        const Recorder recorder(playground, scratch / "r", types);
        int edits = 0;
        for (const Tick until : {0, 100, 100, 120, 3600, 3611, 4100}) {
            runTicks(playground, until - playground.now());
            ++edits;
            playground.setContent(Content::fromText(
                impsWith("#00000" + std::to_string(edits), std::to_string(edits + 1)), types));
            hashes[until] = stateHash(playground, types);
        }
    }
    const Recording recording = Recording::load(scratch / "r", types);
    for (const auto& [tick, hash] : hashes)
        EXPECT_EQ(stateHash(*recording.stateAt(tick), types), hash) << tick;

    const std::unique_ptr<Playground> replayed = recording.stateAt(0);
    const Playback playback(*replayed, recording);
    const SaveVerifier verifier(*replayed, types);
    runTicks(*replayed, 600);
    EXPECT_EQ(Speed::of(*spritesOf(*replayed, "Imp").back()), 5);
}

TEST(ModdedSaves, NameTheirModsAndHoldTheirImagesOnce) {
    const Scratch scratch;
    const std::string mod =
        writeFolder(scratch / "pixel pack", {{"a.json", R"({"Id": "A", "Components": [
        {"Look": [{"sheet": {"image": "a.png", "width": {"Between": [1, 2]}}}]}]})"}});
    Random noise(1);
    std::vector<Color> pixels(std::size_t{64} * 64);
    std::ranges::generate(pixels,
                          [&] { return Color::hex(static_cast<std::uint32_t>(noise.bits())); });
    Image(64, 64, pixels).save(mod + "/a.png");
    Playground playground;
    playground.setContent(Content::load({{mod}}, contentTypes()));
    for (int i = 0; i < 20; ++i) playground.spawn("A", {});
    EXPECT_LT(takeSnapshot(playground, contentTypes()).size(),
              3 * std::filesystem::file_size(mod + "/a.png"));
    const std::string save = packSave(playground, contentTypes());

    EXPECT_THAT(errorOf([&] { unpackSave(save, contentTypes(), contentOf("[]")); }),
                HasSubstr(R"(needs the mod "pixel pack")"));
    std::filesystem::remove(mod + "/a.png");
    writeFolder(mod, {{"a.json", R"({"Id": "A", "Components": [{"Look": [{"slice": {}}]}]})"}});
    const auto loaded = unpackSave(save, contentTypes(), Content::load({{mod}}, contentTypes()));
    EXPECT_EQ(stateHash(*loaded, contentTypes()), stateHash(playground, contentTypes()));
    EXPECT_EQ(std::get<LookSheet>(spritesOf(*loaded, "A").at(19)->look().parts()[0]).image.at(1, 0),
              pixels[1]);
}

TEST(ContentWatcher, SeesASaveInAFolderThatWasMadeLater) {
    const Scratch scratch;
    const std::string mod = writeFolder(scratch / "m", {{"a.json", "[]"}});
    ContentWatcher watcher({{mod}});
    const auto sees = [&](int looks) {
        for (; looks > 0; --looks, std::this_thread::sleep_for(20ms)) {
            if (watcher.hasChanged()) return true;
        }
        return false;
    };
    EXPECT_FALSE(sees(15));
    std::filesystem::create_directory(mod + "/new");
    EXPECT_TRUE(sees(1000));
    EXPECT_FALSE(sees(15));
    writeFile(mod + "/new/b.json", "[]");
    EXPECT_TRUE(sees(1000));
}

}  // namespace
