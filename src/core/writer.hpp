#pragma once

#include <errant/core/fields.hpp>
#include <errant/core/types.hpp>

#include <functional>
#include <unordered_map>
#include <vector>

namespace errant {

/// What the CBOR and JSON writers have in common: class names, and the table of shared values.
class Writer : public Format {
public:
    Writer(Purpose purpose, const TypeRegistry& types) : Format(purpose), types_(types) {}

    /// Writes a record of the fields that `describe` lists, and then "shared".
    void writeDocument(const std::function<void(Fields&)>& describe);
    static void writeRoot(Fields& fields, Described& root);

    void writeClass(const Described& object) override;
    void shared(std::uint64_t digest, std::shared_ptr<const void>& value,
                SharedValue describe) override;

private:
    struct Shared {
        std::shared_ptr<const void> value;
        SharedValue describe;
    };

    std::uint64_t indexOf(std::uint64_t digest, std::shared_ptr<const void>& value,
                          SharedValue describe);
    [[nodiscard]] std::string className(const Described& object) const;

    const TypeRegistry& types_;
    std::unordered_map<const std::type_info*, std::string> classNames_;
    std::unordered_map<std::uint64_t, std::uint64_t> sharedByDigest_;
    std::vector<Shared> shared_;
};

}  // namespace errant
