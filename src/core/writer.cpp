#include "core/writer.hpp"

#include "core/walk_through.hpp"

#include <errant/core/error.hpp>

#include <fmt/core.h>

namespace errant {

namespace {

// Tells a writer of the shared values within another, so that its table is whole before it is
// begun.
class SharedFinder final : public WalkThrough {
public:
    using Found = std::function<void(std::uint64_t, std::shared_ptr<const void>&, SharedValue)>;

    explicit SharedFinder(Found found) : WalkThrough(Purpose::save), found_(std::move(found)) {}

    void shared(std::uint64_t digest, std::shared_ptr<const void>& value,
                SharedValue describe) override {
        found_(digest, value, describe);
    }

private:
    Found found_;
};

}  // namespace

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
    if (!shared_.empty()) throw Error("only in a save can a shared value hold another");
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
std::uint64_t Writer::indexOf(std::uint64_t digest, std::shared_ptr<const void>& value,
                              SharedValue describe) {
    const std::uint64_t next = shared_.size();
    const auto [entry, isNew] = sharedByDigest_.try_emplace(digest, next);
    if (!isNew) return entry->second;
    shared_.push_back({value, describe});
    if (purpose() == Purpose::save) {
        SharedFinder finder(std::bind_front(&Writer::indexOf, this));
        Fields fields(finder);
        describe(fields, value);
    }
    return next;
}

void Writer::shared(std::uint64_t digest, std::shared_ptr<const void>& value,
                    SharedValue describe) {
    std::uint64_t index = indexOf(digest, value, describe);
    this->value(index);
}

}  // namespace errant
