#include "content/wordings.hpp"

#include "content/definitions.hpp"

#include <fmt/core.h>

namespace errant::content {

void Wording::describe(Fields& fields) {
    fields.require(fields("singular", singular), R"(a text needs a "singular")");
    fields("plural", plural);
}

void gatherWordings(Library& library, std::span<const Step* const> tables) {
    std::map<std::pair<std::string, std::string_view>, const Node*> keys;
    for (const Step* table : tables) {
        const Node* typed = table->site.node->member("text");
        StringsDefinition strings;
        if (typed == nullptr || !table->readIfSound(strings, library)) continue;
        for (std::size_t i = 0; i < typed->members(); ++i) {
            const Node& key = typed->key(i);
            const Node*& other = keys[{strings.language, key.text}];
            if (other != nullptr && other != &key && other->file->mod == key.file->mod)
                library.faults().add(
                    key, fmt::format("duplicate key {}: the language {} has it at {} too",
                                     quote(key.text), quote(strings.language), other->place()));
            if (other != nullptr && other->file->mod > key.file->mod) continue;
            other = &key;
            library.wordings[strings.language][key.text] = strings.text[key.text];
        }
    }
}

std::string findWording(const Library& library, std::string_view key, std::string_view language,
                        int count) {
    for (const std::string_view tried :
         {language, language.substr(0, language.find_first_of("-_")), std::string_view("en")}) {
        const auto table = library.wordings.find(tried);
        if (table == library.wordings.end()) continue;
        const auto found = table->second.find(key);
        if (found == table->second.end()) continue;
        return count == 1 || found->second.plural.empty() ? found->second.singular
                                                          : found->second.plural;
    }
    return std::string(key);
}

}  // namespace errant::content
