// Names that content declares in one place and uses in another, as it does facts and quests.

#include "content/library.hpp"
#include "content/reader.hpp"

#include <fmt/format.h>

namespace errant::content {
namespace {

// A key before a value, since that is where a name is declared.
const Node* whereTyped(const Node& within, std::string_view word, bool asKey) {
    const Node& node = within.meant();
    if (node.isText()) return !asKey && node.text == word && node.file != nullptr ? &node : nullptr;
    for (std::size_t i = 0; i < node.items.size(); ++i) {
        const Node& item = *node.items[i];
        if (node.kind == Node::Kind::object && i % 2 == 0) {
            if (asKey && item.text == word && item.file != nullptr) return &item;
        } else if (const Node* found = whereTyped(item, word, asKey)) {
            return found;
        }
    }
    return nullptr;
}

}  // namespace

void Reader::refuseWord(std::string_view word, std::string_view message) {
    const Trial* trial = setting_.trial;
    if (trial == nullptr || trial->isLenient || frames_.empty()) return;
    Frame& frame = frames_.back();
    // After a fault of another kind, what is missing may only be its echo.
    if (frame.site.node == nullptr || troubles_ - refusedWords_ > frame.troublesBefore) return;
    frame.key = {};
    const Node* at = whereTyped(*frame.site.node, word, true);
    if (at == nullptr) at = whereTyped(*frame.site.node, word, false);
    if (at == nullptr) return require(false, message);
    ++refusedWords_;
    fault(*at, message);
}

void Reader::noteTerm(const Node* name) {
    const auto term = std::exchange(term_, std::nullopt);
    if (!term || name == nullptr || name->text.empty() || setting_.trial == nullptr) return;
    Library::Terms& terms = setting_.trial->library.terms[std::string(term->first)];
    if (term->second) {
        terms.declared.insert(name->text);
    } else {
        terms.used.push_back(name);
    }
}

void checkTerms(Library& library) {
    // What a broken file declares is not known.
    if (!library.brokenNames.empty()) return;
    for (const auto& [kind, terms] : library.terms) {
        const std::vector<std::string_view> names(terms.declared.begin(), terms.declared.end());
        std::set<const Node*> seen;
        for (const Node* name : terms.used) {
            if (terms.declared.contains(name->text) || library.find(name->text) != nullptr ||
                !seen.insert(name).second)
                continue;
            library.faults().add(*name, fmt::format("unknown {} {}{}", kind, quote(name->text),
                                                    library.faults().suggest(name->text, names)));
        }
    }
}

}  // namespace errant::content
