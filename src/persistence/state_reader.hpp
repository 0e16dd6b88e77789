#pragma once

#include "persistence/cbor_cursor.hpp"

#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/core/types.hpp>

#include <functional>
#include <unordered_map>
#include <vector>

namespace errant {

/// Reads what `CborWriter` wrote, straight into objects. Fields are quickest in the order in which
/// they are described, but may come in any.
class StateReader final : public Format {
public:
    StateReader(std::string_view bytes, const TypeRegistry& types)
        : Format(Purpose::load), cursor_(bytes), types_(types) {}
    ~StateReader() override;

    /// For a document that is only part of a playground. `outside` gives the entity that an id
    /// stands for, which may be null, or nothing if the id is the document's own.
    using Outside = std::function<std::optional<Entity*>(EntityId id)>;
    void setOutside(Outside outside) { outside_ = std::move(outside); }
    /// Called as each entity's id is read, before any link is made to it.
    using Arrival = std::function<void(Entity& entity, EntityId id)>;
    void setArrival(Arrival arrival) { arrival_ = std::move(arrival); }
    /// Leaves the entities that are read with no id.
    void forgetIds() { forgetsIds_ = true; }

    /// Reads it all. An error gets the path of the field at fault.
    void readDocument(const std::function<void(Fields&)>& describe);

    void skip() override { cursor_.skipValue(); }
    bool field(std::string_view name) override;
    void value(bool& value) override { value = item().readBool(); }
    void value(std::int64_t& value) override { value = item().readSigned(); }
    void value(std::uint64_t& value) override { value = item().readUnsigned(); }
    void value(double& value) override { value = item().readNumber(); }
    void value(std::string& value) override { value = item().readString(); }
    void numbers(std::span<double> values) override;
    bool present(bool isPresent) override;
    void beginRecord() override;
    void endRecord() override;
    std::size_t beginList(std::size_t size) override;
    void endList() override { levels_.pop_back(); }
    const TypeDefinition& readClass() override;
    void identity(Entity& entity, EntityId& id) override;
    void link(detail::Row& row, LinkTest accepts) override;
    void shared(std::uint64_t digest, std::shared_ptr<const void>& value,
                SharedValue describe) override;

private:
    struct Key {
        std::string_view name;
        std::size_t valueOffset;
        bool used = false;
    };
    struct Level {
        bool isList = false;
        /// For the path: the class, and the field or the count of items begun.
        std::string_view className{};
        std::string_view field{};
        std::size_t items = 0;
        /// Set once a field was not the next: where this record's keys start, and where it ends.
        std::optional<std::size_t> firstKey{};
        std::size_t end = 0;
    };
    struct Target {
        detail::Row row;
        /// While the row is only set aside, the tests that its entity must pass.
        std::vector<LinkTest> tests{};
    };
    struct Shared {
        std::size_t offset;
        std::shared_ptr<const void> value{};
        SharedValue describe = nullptr;
    };

    CborCursor& item();
    void push(bool isList);
    void indexRecord(Level& level);
    void findShared();
    [[nodiscard]] std::string path() const;

    CborCursor cursor_;
    const TypeRegistry& types_;
    Outside outside_;
    Arrival arrival_;
    bool forgetsIds_ = false;
    std::vector<Level> levels_;
    std::vector<Key> keys_;
    std::unordered_map<EntityId, Target> targets_;
    std::vector<Shared> shared_;
};

}  // namespace errant
