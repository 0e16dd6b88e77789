#include <errant/content/traits.hpp>
#include <errant/story/fact.hpp>

namespace errant {

std::string Fact::inWords(const Playground& playground) const {
    return text.inWords(playground, [&](std::string_view blank) -> std::optional<std::string> {
        if (blank != "where") return std::nullopt;
        return place ? directionsTo(playground, *place) : playground.text("no longer to be found");
    });
}

std::string Fact::heading(const Playground& playground) const {
    return (isWhereabouts() ? Sentence("Where to find {subject}", text.labels) : Sentence(topic))
        .inWords(playground);
}

void Fact::describe(Fields& fields) {
    fields.term("topic", topic, "fact", true);
    fields("text", text);
    fields("value", value, {.least = 0, .most = 1e9});
    fields("secret", isSecret);
    fields.require(!topic.empty() || isWhereabouts(), R"(a fact needs a "topic")");
    fields.internal("subject", subject);
    fields.internal("subjectId", subjectId);
    if (fields.internal("place", place) && place) requireInRange(*place, "the place of a fact");
    fields.internal("at", at);
}

}  // namespace errant
