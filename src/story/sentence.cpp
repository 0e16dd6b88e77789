#include "core/blanks.hpp"

#include <cmath>
#include <errant/content/traits.hpp>
#include <errant/regions/portal.hpp>
#include <errant/story/sentence.hpp>

#include <fmt/format.h>

namespace errant {

std::string Sentence::inWords(const Playground& playground, const Filler& more) const {
    return fillBlanks(playground.text(key), [&](std::string_view blank) {
        const std::string name(blank);
        if (const auto found = labels.find(name); found != labels.end())
            return Labeled::inSentence(playground, found->second);
        return (more ? more(blank) : std::nullopt).value_or("{" + name + "}");
    });
}

void Sentence::allowOnly(Fields& fields, const std::vector<std::string>& blanks) const {
    if (!fields.inContent() || !key.contains('{')) return;
    fillBlanks(key, [&](std::string_view blank) {
        if (!std::ranges::contains(blanks, blank) && !labels.contains(std::string(blank)))
            fields.refuseWord(key, fmt::format("there is no blank {{{:.60}}} here, only {{{}}}",
                                               blank, fmt::join(blanks, "}, {")));
        return std::string();
    });
}

void Sentence::describeValue(Fields& fields) {
    if (fields.inContent()) return fields.value(key);
    fields.format().beginRecord();
    fields("text", key);
    if (fields.listsAll() || !labels.empty()) fields("labels", labels);
    fields.format().endRecord();
}

std::string directionsTo(const Playground& playground, Vec2 place) {
    static constexpr std::array points{"east", "south-east", "south", "south-west",
                                       "west", "north-west", "north", "north-east"};
    const Sprite* hero = playground.hero();
    if (hero == nullptr) return playground.text("somewhere");
    const Vec2 turning = LevelPortal::wayTowards(playground, hero->place(), place);
    const int ownDepth = LevelPortal::depthAt(playground, hero->place());
    if (turning != place && ownDepth > 0)
        return playground.text(LevelPortal::depthAt(playground, place) > ownDepth ? "deeper down"
                                                                                  : "up above");
    const Vec2 way = turning - hero->place();
    if (way.length() < 6) return playground.text(turning == place ? "close by" : "down below");
    const auto point =
        static_cast<std::size_t>(std::lround(way.angle().inRadians() * 4 / std::numbers::pi) + 8) %
        8;
    const std::string pattern = playground.text(
        turning == place ? "{metres} m to the {way}" : "{metres} m to the {way}, underground");
    return fillBlanks(pattern, [&](std::string_view blank) {
        return blank == "way" ? playground.text(points.at(point))
                              : std::to_string(10 * std::lround(way.length() / 10));
    });
}

}  // namespace errant
