#include "core/blanks.hpp"

#include <fmt/format.h>
#include <errant/combat/chronicle.hpp>
#include <errant/content/traits.hpp>
#include <errant/playground/playground.hpp>
#include <errant/senses/sight.hpp>

namespace errant {

Gender Gendered::of(const Sprite& sprite) {
    const auto* own = sprite.agency().find<Gendered>();
    return own != nullptr ? own->gender_ : Gender::neuter;
}

void Chronicle::Name::describe(Fields& fields) {
    fields("key", key);
    fields("isHero", isHero);
    fields("gender", gender);
}

void Chronicle::Entry::describe(Fields& fields) {
    fields("text", text);
    fields("subject", subject);
    fields("object", object);
    fields("amount", amount);
    fields("detail", detail);
    fields("tone", tone);
    fields("repeats", repeats);
    fields("at", at);
}

void Chronicle::tell(Playground& playground, const News& news) {
    const Sprite* hero = playground.hero();
    bool isWitnessed = news.subject == nullptr && news.object == nullptr;
    const auto nameOf = [&](const Sprite* sprite) -> Name {
        if (sprite == nullptr || hero == nullptr ||
            !(sprite->isWithin(*hero) || Sight::sees(*hero, *sprite)))
            return {};
        isWitnessed = true;
        return {Labeled::keyOf(*sprite), sprite == hero, Gendered::of(*sprite)};
    };
    Name subject = nameOf(news.subject);
    Name object = nameOf(news.object);
    if (!isWitnessed) return;

    Entry entry{.text = std::string(news.text),
                .subject = std::move(subject),
                .object = std::move(object),
                .amount = news.amount,
                .detail = std::string(news.detail),
                .tone = news.tone,
                .at = playground.now()};
    const auto gist = [](const Entry& each) {
        return std::tie(each.text, each.subject, each.object, each.amount, each.detail);
    };
    std::deque<Entry>& entries = playground.agency().ensure<Chronicle>().entries_;
    if (!entries.empty() && gist(entries.back()) == gist(entry)) {
        entry.repeats += entries.back().repeats;
        entries.pop_back();
    }
    entries.push_back(std::move(entry));
    if (entries.size() > mostKept) entries.pop_front();
}

std::string Chronicle::inWords(const Name& name) const {
    if (name.isHero) return playground().text("you");
    return Labeled::inSentence(playground(), name.key);
}

std::string Chronicle::fill(std::string_view blank, const Entry& entry) const {
    if (blank == "subject") return inWords(entry.subject);
    if (blank == "object") return inWords(entry.object);
    if (blank == "amount") return std::to_string(entry.amount);
    if (blank == "detail") return playground().text(entry.detail);
    if (blank == "their") {
        if (entry.subject.isHero) return playground().text("your");
        if (entry.subject.gender == Gender::male) return playground().text("his");
        return playground().text(entry.subject.gender == Gender::female ? "her" : "its");
    }
    const std::size_t bar = blank.find('|');
    if (bar == std::string_view::npos) return fmt::format("{{{}}}", blank);
    return std::string(entry.subject.isHero ? blank.substr(0, bar) : blank.substr(bar + 1));
}

std::string Chronicle::inWords(const Entry& entry) const {
    const std::string words = fillBlanks(
        playground().text(entry.text), [&](std::string_view blank) { return fill(blank, entry); });
    return entry.repeats > 1 ? fmt::format("{} ×{}", words, entry.repeats) : words;
}

}  // namespace errant
