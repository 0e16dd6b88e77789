#pragma once

#include <errant/core/authoring.hpp>
#include <errant/core/types.hpp>

#include <deque>
#include <optional>
#include <set>
#include <vector>

namespace errant::reference {

/// What content may write in one place, in Markdown.
struct Value {
    /// A value that tells a sketch nothing is one that a map keeps as it was typed.
    std::string type = "[component](#components)";
    /// Empty if it has none to speak of.
    std::string initial{};
};

struct Field {
    std::string name{};
    Value value{};
    bool takesBareValue = false;
};

/// A class that content can name, or a record that is the value of a field.
struct Entry {
    std::string name{};
    std::vector<Field> fields{};
    /// The type of its value, if that is not an object of fields.
    std::string whole{};
    /// Set if it may be repeated. Mentions with the same value of this field merge.
    std::optional<std::string> repeatKey{};
};

/// A base class of which content chooses a subclass, as it does an effect.
struct Family {
    std::string title;
    Authoring::ClassTest fits;
};

/// The fragment by which Markdown links to a heading.
std::string anchorOf(std::string_view heading);

/// Learns fields from `describe`, as the schema does, and reads their defaults off a new object.
class Sketch final : public Authoring {
public:
    /// No record is given one of the `headings` as its name.
    explicit Sketch(std::set<std::string> headings)
        : Authoring(true), headings_(std::move(headings)) {}

    /// Empty for a class that cannot be described without real values.
    std::optional<Entry> entryOf(const TypeDefinition& definition);
    /// These two have what the entries so far have led to.
    [[nodiscard]] std::vector<Entry> records() const;
    [[nodiscard]] const std::vector<Family>& families() const { return families_; }

    bool field(std::string_view name) override { return openField(name, true); }
    bool minorField(std::string_view name) override { return openField(name, false); }
    bool whole() override;
    bool repeats(std::string_view key) override;
    void limit(FieldRange range) override { range_ = range; }
    void expectRecord(const std::type_info& type) override { expectedRecord_ = &type; }
    void expectObject(const std::type_info& base, ClassTest fits) override;

    bool present(bool isPresent) override;
    void beginRecord() override;
    void endRecord() override;
    std::size_t beginItems(bool isTable) override;
    std::size_t beginList(std::size_t size) override;
    void endList() override;

    void value(bool& value) override;
    void value(std::int64_t& value) override;
    void value(std::uint64_t& value) override;
    void value(double& value) override;
    void value(std::string& value) override;
    void numbers(std::span<double> values) override;
    void color(std::uint32_t& rgba) override;
    void dice(Dice& dice) override;
    void enumerator(std::int64_t& value, std::span<const std::string_view> names) override;
    void reference(std::string& id, bool isContained) override;
    void file(std::shared_ptr<const void>& value, Decode decode) override;
    void named(std::shared_ptr<const void>& value, const NamedKind& kind) override;
    void link(detail::Row& row, LinkTest accepts) override;

private:
    struct Frame {
        enum class Kind : std::uint8_t { record, items, table, tuple };

        Kind kind = Kind::record;
        const std::type_info* type = nullptr;
        /// It is a record within one of its own type, and so lists nothing.
        bool isInner = false;
        bool isWhole = false;
        /// The next value is only there to be looked at: at first the field is null.
        bool isNull = false;
        /// The items of a list are fields with no names.
        Entry entry{};
    };
    struct Record {
        const std::type_info* type;
        Entry entry;
        bool isSketched = false;
    };

    bool openField(std::string_view name, bool mayTakeBareValue);
    void give(Value value);
    void giveNumber(std::string_view noun, double initial);
    Frame pop();
    Record& recordOf(const std::type_info& type);
    void keep(const Frame& frame);

    std::set<std::string> headings_;
    std::vector<Frame> frames_;
    std::deque<Record> records_;
    std::vector<Family> families_;
    FieldRange range_;
    const std::type_info* expectedRecord_ = nullptr;
    std::string expectedObject_;
};

}  // namespace errant::reference
