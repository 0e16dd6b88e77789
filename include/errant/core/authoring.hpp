#pragma once

#include <errant/core/field_range.hpp>
#include <errant/core/format.hpp>

#include <typeinfo>

namespace errant {

class Dice;

/// A format for what people type, as against what Errant stored: it sets only the fields that are
/// given, and is told more about them. Games have no need of it. By default each call does nothing.
class Authoring : public Format {
public:
    /// What a file was made into, and how many bytes of memory that takes.
    struct Decoded {
        std::shared_ptr<const void> value;
        std::size_t size = 0;
    };
    using Decode = Decoded (*)(std::string bytes);
    using ClassTest = bool (*)(const Described& object);
    /// A kind of value that content refers to by name, as it does an instrument.
    struct NamedKind {
        /// The component by which a template defines one.
        std::string_view component;
        SharedValue describe;
        std::span<const std::string_view> builtInNames;
        std::shared_ptr<const void> (*builtIn)(std::string_view name);
    };

    /// A sketch only learns the shape of a type: no field counts as loaded, and no setter is
    /// called.
    explicit Authoring(bool isSketch) : Format(*this, isSketch) {}

    /// As `field`, for one that a bare value never goes to.
    virtual bool minorField(std::string_view name) { return field(name); }
    /// In place of any fields. True if one value must follow, which is the whole of this record.
    virtual bool whole() { return false; }
    /// The same, for a list whose items are told apart by their field `key`, unless that is empty.
    virtual bool repeats(std::string_view /*key*/) { return whole(); }
    /// The fields from here on are those of `Fields::cosmetics`.
    virtual void beginCosmetics() {}
    /// Holds for the numbers of the field just announced.
    virtual void limit(FieldRange /*range*/) {}
    virtual void require(bool /*holds*/, std::string_view /*otherwise*/) {}

    /// A fault at the place where `word` was typed, within the record that is being read.
    virtual void refuseWord(std::string_view /*word*/, std::string_view /*message*/) {}
    /// Comes before a text that names something of a kind, such as a "fact". Unless some content
    /// declares that name, or it is the Id of a template, it is a fault.
    virtual void expectTerm(std::string_view /*kind*/, bool /*declares*/) {}
    /// Comes before `beginRecord`.
    virtual void expectRecord(const std::type_info& /*type*/) {}
    /// Comes before `present`, for an object whose class the content chooses.
    virtual void expectObject(const std::type_info& /*base*/, ClassTest /*fits*/) {}
    /// As `beginList`, for one of any length. A table's items are pairs of a text and a value.
    virtual std::size_t beginItems(bool /*isTable*/) { return 0; }

    virtual void enumerator(std::int64_t& /*value*/, std::span<const std::string_view> /*names*/) {}
    virtual void dice(Dice& /*dice*/) {}
    /// Comes before `reference`, for one that will be spawned.
    virtual void expectConcrete() {}
    /// The id of a template. One that is contained is spawned along with what refers to it.
    virtual void reference(std::string& /*id*/, bool /*isContained*/) {}
    /// The name of a file, beside the content that names it.
    virtual void file(std::shared_ptr<const void>& /*value*/, Decode /*decode*/) {}
    /// The Id of a template that defines such a value, or else the name of one that is built in.
    virtual void named(std::shared_ptr<const void>& /*value*/, const NamedKind& /*kind*/) {}

    void value(bool& /*value*/) override {}
    void value(std::int64_t& /*value*/) override {}
    void value(std::uint64_t& /*value*/) override {}
    void value(double& /*value*/) override {}
    void value(std::string& /*value*/) override {}
    bool present(bool isPresent) override { return isPresent; }
    void beginRecord() override {}
    void endRecord() override {}
    std::size_t beginList(std::size_t size) override { return size; }
    void endList() override {}
};

}  // namespace errant
