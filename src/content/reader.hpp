#pragma once

#include "content/trial.hpp"

#include <errant/core/fields.hpp>
#include <errant/core/pool.hpp>

#include <forward_list>
#include <map>

namespace errant::content {

class Spawner;
struct Mention;
struct Word;

/// What reading a value depends on, besides the value.
struct Setting {
    const Library& library;
    const Node* palette = nullptr;
    std::uint64_t luck = 0;
    /// These two find what handles lead to. With neither, handles are empty.
    Spawner* spawner = nullptr;
    const Entity* sprite = nullptr;
    /// Set while checking, which is the only time that there can be a fault.
    Trial* trial = nullptr;

    /// The stream for the value that has this salt.
    [[nodiscard]] Random randomAt(std::uint64_t salt) const { return Random(luck + salt); }
};

/// A value, and the path to it.
struct Site {
    /// Null for one that is at fault, and that leaves its field as it was.
    const Node* node = nullptr;
    /// A hash of the path. With the luck it settles this value's chance, so an edit to another
    /// field never changes that.
    std::uint64_t salt = 0;
    Trial::Within within = Trial::withinNone;
};

/// Fills described objects from JSON. Whatever expects a record takes a bare value as its main
/// field; whatever expects a list takes one item alone; and any value may be a choice.
class Reader final : public Authoring {
public:
    Reader(const Setting& setting, Site root) : Authoring(false), setting_(setting), next_(root) {}

    /// The value that comes next, before any choice in it is made.
    Site upcoming();
    /// Grows at each value that could be another at another spawn.
    [[nodiscard]] std::size_t variations() const { return variations_; }
    [[nodiscard]] bool hadTrouble() const { return troubles_ > 0; }
    /// Takes the next value without looking into it. Null if it is at fault.
    const Node* takeNode() { return takeWhole().node; }
    /// Narrows the range of the numbers to come to what a place can be.
    void limitToCoordinates();
    /// Blames the value last read for the exception being handled. False if that is of no use.
    bool blameException();

    bool field(std::string_view name) override { return openField(name, true); }
    bool minorField(std::string_view name) override { return openField(name, false); }
    bool whole() override;
    void skip() override { take(); }
    void limit(FieldRange range) override { range_ = range; }
    void require(bool holds, std::string_view otherwise) override;
    void refuseWord(std::string_view word, std::string_view message) override;
    void expectTerm(std::string_view kind, bool declares) override { term_ = {kind, declares}; }
    void expectObject(const std::type_info& base, ClassTest fits) override;
    bool present(bool isPresent) override;
    const TypeDefinition& readClass() override;
    void beginRecord() override;
    void endRecord() override;
    std::size_t beginItems(bool isTable) override;
    std::size_t beginList(std::size_t size) override;
    void endList() override { close(); }
    void shared(std::uint64_t digest, std::shared_ptr<const void>& value,
                SharedValue describe) override;

    void value(bool& value) override;
    void value(std::int64_t& value) override { wholeNumber(value); }
    void value(std::uint64_t& value) override { wholeNumber(value); }
    void value(double& value) override;
    void value(std::string& value) override;
    void numbers(std::span<double> values) override;
    void color(std::uint32_t& rgba) override;
    void enumerator(std::int64_t& value, std::span<const std::string_view> names) override;
    void dice(Dice& dice) override;
    void expectConcrete() override { expectsConcrete_ = true; }
    void reference(std::string& id, bool isContained) override;
    void link(detail::Row& row, LinkTest accepts) override;
    void file(std::shared_ptr<const void>& value, Decode decode) override;
    void named(std::shared_ptr<const void>& value, const NamedKind& kind) override;

private:
    struct Frame {
        enum class Kind : std::uint8_t { record, bare, list, single, table, pair };

        Kind kind;
        Site site;
        /// The index of the next item; for a record that is one value, 1 once that is taken.
        std::size_t next = 0;
        /// These four are for messages.
        std::string_view key{};
        std::size_t firstAsked = 0;
        std::size_t troublesBefore = 0;
        const std::string* unmet = nullptr;
    };

    // The walk: reader.cpp
    Site take();
    Site takeWhole();
    void settle(Site& site);
    void choose(Site& site, std::span<const Node* const> choices, bool isWeighted);
    bool isSoundChoice(const Node& choice);
    [[nodiscard]] Random randomAt(const Site& site) const { return setting_.randomAt(site.salt); }
    void open(Frame::Kind kind, const Site& site);
    void close();
    bool openField(std::string_view name, bool mayBeMain);
    bool openObject();
    void refuseUnknownFields(const Frame& frame);
    void fault(const Node& at, std::string_view message);
    void refuseType(const Node& at, std::string_view wanted);

    // The leaves: reader_values.cpp
    Site takeSingle();
    const Node* takeText(std::string_view wanted);
    std::optional<long double> numberAt(Site site, bool isWhole);
    std::optional<long double> drawBetween(Site site, bool isWhole);
    const Dice* diceAt(const Node& node);
    bool isWithinRange(const Node& at, long double number, FieldRange range);
    template <class Whole>
    void wholeNumber(Whole& value);
    const Node* paletteEntry(std::string_view name);
    void namedColor(const Node& name, std::uint32_t& rgba);

    // Values that other templates define: reader_names.cpp
    void readDefinition(const Node& name, const Mention& definition, const NamedKind& kind);
    void refuseName(const Node& name, const NamedKind& kind);
    void noteTerm(const Node* name);

    const Setting& setting_;
    std::optional<Site> next_;
    detail::PooledVector<Frame> frames_;
    bool expectsConcrete_ = false;
    /// The kind of the text to come, and whether that declares it.
    std::optional<std::pair<std::string_view, bool>> term_;
    FieldRange range_;
    std::size_t variations_ = 0;
    int colorDepth_ = 0;
    /// By entry and depth, within the outermost name. Mixtures may use one name many times over.
    std::map<std::pair<const Node*, int>, std::uint32_t> namedColors_;
    /// Made once the palette has been searched often.
    std::map<std::string_view, const Node*> paletteIndex_;
    int paletteSearches_ = 0;
    const std::type_info* objectBase_ = nullptr;
    ClassTest objectFits_ = nullptr;
    const Word* objectClass_ = nullptr;

    // Only for checking
    std::vector<std::string> asked_;
    std::forward_list<std::string> unmet_;
    /// Faults, and values passed over for an earlier one.
    std::size_t troubles_ = 0;
    /// Those of them that `refuseWord` has reported.
    std::size_t refusedWords_ = 0;
    const Node* last_ = nullptr;
    std::size_t troublesBeforeLast_ = 0;
};

/// Reads `value` whole.
template <class T>
void readValue(const Setting& setting, Site site, T& value) {
    Reader reader(setting, site);
    Fields(reader).value(value);
}

}  // namespace errant::content
