#include "core/writer.hpp"

#include <errant/core/error.hpp>

#include <fmt/core.h>

namespace errant {

void Writer::writeRoot(Fields& fields, Described& root) {
    fields.format().field("root");
    fields.write(root);
}

void Writer::writeDocument(const std::function<void(Fields&)>& describe) {
    Fields fields(*this);
    beginRecord();
    describe(fields);
    field("shared");
    beginList(shared_.size());
    for (Shared& entry : std::exchange(shared_, {})) entry.describe(fields, entry.value);
    endList();
    endRecord();
    if (!shared_.empty()) throw Error("a shared value cannot hold another");
}

std::string Writer::className(const Described& object) const {
    if (purpose() == Purpose::save) {
        const std::string name = cppName(typeid(object));
        const TypeDefinition* definition = types_.find(typeid(object));
        if (definition == nullptr) {
            const std::string last = name.substr(name.rfind(':') + 1);
            throw Error(fmt::format("the class {} was never defined. Add: game.define<{}>(\"{}\");",
                                    name, last, last));
        }
        if (definition->make == nullptr) {
            throw Error(
                fmt::format("{} needs a default constructor, or it could not be loaded", name));
        }
    }
    return types_.nameOf(object);
}

void Writer::writeClass(const Described& object) {
    auto known = classNames_.find(&typeid(object));
    if (known == classNames_.end()) {
        known = classNames_.emplace(&typeid(object), className(object)).first;
    }
    field("class");
    value(known->second);
}

// By content, never by address: a loaded game shares differently, yet must hash the same.
void Writer::shared(std::uint64_t digest, std::shared_ptr<const void>& value,
                    SharedValue describe) {
    auto [entry, isNew] = sharedByDigest_.try_emplace(digest, shared_.size());
    if (isNew) shared_.push_back({value, describe});
    this->value(entry->second);
}

}  // namespace errant
