#pragma once

#include "support/common.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace support {

/// One of each kind of field that content can set.
class Kit : public Responsibility<Kit, SpriteComponent> {
public:
    enum class Mood : std::uint8_t { calm, veryCross };
    struct Pocket {
        int coins = 1;
        std::string lining = "wool";
        std::vector<Pocket> inner;

        void describe(Fields& fields) {
            fields("coins", coins);
            fields("lining", lining);
            fields("inner", inner);
        }
    };

    int count = 0;
    std::uint8_t small = 0;
    double share = 0;
    bool flag = false;
    std::string word;
    Dice dice;
    Mood mood = Mood::calm;
    Angle turn;
    Color color;
    Seconds span{};
    std::optional<Vec2> spot;
    std::vector<int> list;
    std::map<std::string, int> table;
    Pocket pocket;
    TemplateId drops;
    Handle<Sprite> friendly;
    std::unique_ptr<QuestGoal> goal;
    int timer = 0;

    void describe(Fields& fields) override {
        fields("count", count);
        fields("small", small);
        fields("share", share, {.least = 0, .most = 1});
        fields("flag", flag);
        fields("word", word);
        fields("dice", dice);
        fields("mood", mood);
        fields("turn", turn);
        fields("color", color);
        fields("span", span);
        fields("spot", spot);
        fields("list", list);
        fields("table", table);
        fields("pocket", pocket);
        fields("drops", drops);
        fields("friend", friendly);
        fields("goal", goal);
        fields.internal("timer", timer);
        fields.formerly("number", count);
    }
};

/// A sprite with fields, a component and a hook of its own.
class Ogre : public Sprite {
public:
    int age = 0;
    Handle<Sprite> rival;
    Speed& speed = agency().install<Speed>(9.0);
    int arrivals = 0;
    bool hadKitOnArrival = false;

    void justAdded() override {
        ++arrivals;
        hadKitOnArrival = agency().find<Kit>() != nullptr;
    }
    void describe(Fields& fields) override {
        Sprite::describe(fields);
        fields("age", age);
        fields("rival", rival);
    }
};

inline const TypeRegistry& contentTypes() {
    static const TypeRegistry types = [] {
        TypeRegistry all = standardTypes();
        all.define<Kit>("Kit");
        all.define<Ogre>("Ogre");
        return all;
    }();
    return types;
}

inline std::shared_ptr<const Content> contentOf(const std::string& json) {
    return Content::fromText(json, contentTypes());
}

/// A playground that has this content.
class Stocked : public Playground {
public:
    explicit Stocked(const std::string& json, std::uint64_t seed = 1) : Playground(seed) {
        setTypes(contentTypes());
        setContent(contentOf(json));
    }
};

inline std::vector<Sprite*> spritesOf(Playground& playground, std::string_view base) {
    std::vector<Sprite*> found;
    playground.forEachWithin([&](Morph& morph) {
        if (auto* sprite = dynamic_cast<Sprite*>(&morph); sprite != nullptr && sprite->isA(base))
            found.push_back(sprite);
    });
    return found;
}

/// Each as "file:line: message".
inline std::vector<std::string> faultsIn(const std::function<void()>& load) {
    std::vector<std::string> lines;
    try {
        load();
    } catch (const ContentError& error) {
        for (const ContentFault& fault : error.faults()) lines.push_back(fault.text());
    }
    return lines;
}

inline std::vector<std::string> faultsOf(const std::string& json) {
    return faultsIn([&] { contentOf(json); });
}

/// Writes the files, with any folders that they need, and returns `folder`.
inline std::string writeFolder(const std::string& folder,
                               const std::map<std::string, std::string>& files) {
    for (const auto& [path, text] : files) {
        const std::filesystem::path file = std::filesystem::path(folder) / path;
        create_directories(file.parent_path());
        writeFile(file, text);
    }
    return folder;
}

}  // namespace support
