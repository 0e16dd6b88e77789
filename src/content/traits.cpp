#include "content/vocabulary.hpp"

#include <errant/content/traits.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

std::string Labeled::of(const Sprite& sprite, int count) {
    return sprite.playground().text(keyOf(sprite, count), count);
}

std::string Labeled::keyOf(const Sprite& sprite, int count) {
    std::string_view key = sprite.name().empty() ? sprite.templateId() : sprite.name();
    if (const auto* own = sprite.agency().find<Labeled>()) {
        if (!own->singular_.empty()) key = own->singular_;
        if (count != 1 && !own->plural_.empty()) key = own->plural_;
    }
    return std::string(key);
}

std::string Labeled::inSentence(const Playground& playground, std::string_view key) {
    if (key.empty()) return playground.text("something");
    std::string label = playground.text(key);
    if (!label.empty() && label.front() >= 'A' && label.front() <= 'Z') return label;
    const bool hasArticle =
        std::ranges::any_of(std::array{"the ", "a ", "an ", "some ", "your "},
                            [&](const char* word) { return label.starts_with(word); });
    return hasArticle ? label : playground.text("the ") + label;
}

void Labeled::describe(Fields& fields) {
    fields("singular", singular_);
    fields("plural", plural_);
}

void Descriptions::Entry::describe(Fields& fields) {
    fields("description", description);
    fields("verbosity", verbosity);
}

std::string Descriptions::of(const Sprite& sprite, std::string_view verbosity) {
    const auto* own = sprite.agency().find<Descriptions>();
    if (own == nullptr || own->entries_.empty()) return {};
    const auto found = std::ranges::find_if(own->entries_, [&](const Entry& each) {
        return content::sameName(each.verbosity, verbosity);
    });
    return sprite.playground().text(
        (found != own->entries_.end() ? *found : own->entries_.front()).description);
}

void PlayerRole::installed() { playground().setHero(sprite()); }

void Descriptions::describe(Fields& fields) { fields.repeating("entries", entries_, "verbosity"); }

void Rarity::describe(Fields& fields) { fields("grade", grade_); }

void MinimumLevel::describe(Fields& fields) { fields("level", level_, {.least = 0}); }

}  // namespace errant
