// Values that content refers to by name, as it does instruments.

#include "content/library.hpp"
#include "content/limits.hpp"
#include "content/reader.hpp"

#include <fmt/format.h>

namespace errant::content {
namespace {

const Mention* definitionIn(const Template* own, std::string_view component) {
    if (own == nullptr) return nullptr;
    const auto found = std::ranges::find_if(own->mentions, [&](const Mention& each) {
        return each.word != nullptr && each.word->kind == Word::Kind::definition &&
               each.word->name.ends_with(component);
    });
    return found != own->mentions.end() ? &*found : nullptr;
}

}  // namespace

void Reader::named(std::shared_ptr<const void>& value, const NamedKind& kind) {
    const Node* name = takeText(fmt::format("the name of an {}", kind.component));
    if (name == nullptr) return;
    const Library& library = setting_.library;
    if (const Mention* definition = definitionIn(library.find(name->text), kind.component)) {
        if (setting_.trial != nullptr) readDefinition(*name, *definition, kind);
        if (const auto found = library.named.find(definition->value); found != library.named.end())
            value = found->second;
    } else if (std::ranges::contains(kind.builtInNames, name->text)) {
        value = kind.builtIn(name->text);
    } else if (setting_.trial != nullptr && !library.brokenNames.contains(name->text)) {
        refuseName(*name, kind);
    }
}

// Its own faults are worded as when its template is compiled, and so are reported once.
void Reader::readDefinition(const Node& name, const Mention& definition, const NamedKind& kind) {
    Library& library = setting_.trial->library;
    if (const auto found = library.named.find(definition.value); found != library.named.end()) {
        if (!found->second) fault(name, fmt::format("{} would be like itself", quote(name.text)));
        return;
    }
    if (library.namingDepth == limits::namingChain)
        return fault(name, fmt::format("too many are each like the next: the limit is {}",
                                       limits::namingChain));
    library.named[definition.value] = nullptr;
    ++library.namingDepth;
    Trial trial(library, definition.word->name, true);
    const Setting setting{.library = library, .trial = &trial};
    Reader reader(setting, {definition.value});
    Fields fields(reader);
    std::shared_ptr<const void> value;
    try {
        kind.describe(fields, value);
    } catch (...) {
        reader.blameException();
        value = kind.builtIn(kind.builtInNames.front());
    }
    --library.namingDepth;
    library.named[definition.value] = std::move(value);
}

void Reader::refuseName(const Node& name, const NamedKind& kind) {
    Library& library = setting_.trial->library;
    if (library.find(name.text) != nullptr)
        return fault(name,
                     fmt::format("the template {} has no {}", quote(name.text), kind.component));
    std::string hint = library.faults().suggest(name.text, kind.builtInNames);
    if (hint.empty() && name.text.contains('.'))
        hint = fmt::format(R"(; for a file, write {{"sample": {}}})", quote(name.text));
    if (hint.empty()) hint = library.faults().suggest(name.text, library.ids);
    if (hint.empty())
        hint = fmt::format("; write the Id of a template that has one, or {}",
                           fmt::join(kind.builtInNames, ", "));
    fault(name, fmt::format("unknown {} {}{}", kind.component, quote(name.text), hint));
}

}  // namespace errant::content
