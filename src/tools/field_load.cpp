#include "tools/field_value.hpp"

#include <errant/core/types.hpp>
#include <errant/playground/catalog.hpp>

#include <fmt/core.h>

namespace errant::tools {
namespace {

class Loader final : public Inspecting {
public:
    Loader(const FieldValue& root, const LoadOptions& options)
        : Inspecting(Purpose::load), options_(options), open_{{&root}} {}

    std::set<std::string, std::less<>> takeUnmet() { return std::move(unmet_); }

    [[nodiscard]] bool isPartial() const override { return options_.isPartial; }

    bool field(std::string_view name) override {
        Frame& frame = open_.back();
        announced_ = frame.value->part(nameAfter(name, std::ranges::count(frame.asked, name)));
        frame.asked.emplace_back(name);
        facts_ = {};
        return announced_ != nullptr && !announced_->facts.isNote;
    }
    void hint(Hint hint) override {
        if (hint >= Hint::angle) facts_.meaning = hint;
    }
    void limit(FieldRange range) override { facts_.range = range; }
    void unmet(std::string_view requirement) override { unmet_.emplace(requirement); }

    void value(bool& value) override {
        if (const auto text = takeText(Kind::flag)) value = *text == "true";
    }
    void value(std::int64_t& value) override { takeNumber(Kind::integer, value); }
    void value(std::uint64_t& value) override { takeNumber(Kind::integer, value); }
    void value(double& value) override { takeNumber(Kind::number, value); }
    void value(std::string& value) override {
        const bool namesTemplate = facts_.meaning == Hint::templateId && isTyped();
        value = takeText(Kind::text).value_or(value);
        if (namesTemplate && !value.empty() &&
            (options_.content == nullptr || !options_.content->has(value)))
            throw Error(fmt::format("there is no template \"{}\"", value));
    }
    void numbers(std::span<double> values) override {
        facts_.count = values.size();
        const auto text = takeText(Kind::numbers);
        if (!text) return;
        const std::vector<double> all = numbersIn(*text);
        detail::requireCount(all.size(), values.size());
        std::ranges::copy(all, values.begin());
    }
    void color(std::uint32_t& rgba) override {
        if (const auto text = takeText(Kind::color)) rgba = rgbaIn(*text);
    }
    bool present(bool isPresent) override {
        const bool is = &upcoming() == &untouched_ ? isPresent : upcoming().kind != Kind::none;
        if (!is) take();
        return is;
    }
    void link(detail::Row& row, LinkTest accepts) override {
        if (upcoming().facts.row) {
            row = *take().facts.row;
            return;
        }
        const bool wasTyped = isTyped();
        const auto text = takeText(Kind::link);
        if (!text) return;
        const Entity* target =
            text->empty() ? nullptr : options_.entityWithId(numberIn<EntityId>(*text));
        if (wasTyped && target == nullptr && !text->empty())
            throw Error(fmt::format("there is no morph #{} that it could lead to", *text));
        // One that is suspended has only a stand-in, of no telling class.
        if (target != nullptr && (wasTyped || target->row().current()) && !accepts(*target))
            throw Error(fmt::format("it cannot lead to a {}", options_.types.nameOf(*target)));
        row = target != nullptr ? target->row() : detail::Row{};
    }
    void shared(std::uint64_t digest, std::shared_ptr<const void>& value,
                SharedValue describe) override {
        if (!upcoming().facts.shared) return Format::shared(digest, value, describe);
        value = take().facts.shared;
    }

    void beginRecord() override { open_.push_back({&take()}); }
    void endRecord() override { open_.pop_back(); }
    std::size_t beginList(std::size_t size) override {
        const FieldValue& list = take();
        if (list.kind == Kind::typed) exactText({.kind = Kind::list}, list.text);
        open_.push_back({&list});
        return list.kind == Kind::list ? list.parts.size() : size;
    }
    void endList() override { open_.pop_back(); }
    const TypeDefinition& readClass() override {
        const std::string& name = open_.back().value->text;
        if (name.empty()) throw Error("it needs the name of a class");
        const TypeDefinition* definition = options_.types.find(name);
        if (definition == nullptr) throw Error(fmt::format("no class is defined as \"{}\"", name));
        return *definition;
    }

private:
    using Kind = FieldValue::Kind;

    struct Frame {
        const FieldValue* value;
        std::size_t next = 0;
        std::vector<std::string> asked{};
    };

    [[nodiscard]] const FieldValue& upcoming() const {
        const Frame& frame = open_.back();
        if (frame.value->kind == Kind::list && frame.next < frame.value->parts.size())
            return frame.value->parts[frame.next];
        return announced_ != nullptr ? *announced_ : untouched_;
    }
    const FieldValue& take() {
        const FieldValue& value = upcoming();
        ++open_.back().next;
        announced_ = nullptr;
        facts_.meaning.reset();
        return value;
    }
    [[nodiscard]] bool isTyped() const { return upcoming().kind == Kind::typed; }
    // Empty if the value is to stay as it is.
    std::optional<std::string> takeText(Kind kind) {
        const FieldValue like{.kind = kind, .facts = facts_};
        const FieldValue& value = take();
        if (value.kind == Kind::fresh) return std::nullopt;
        return value.kind == Kind::typed ? exactText(like, value.text) : value.text;
    }
    template <class Number>
    void takeNumber(Kind kind, Number& number) {
        if (const auto text = takeText(kind)) number = numberIn<Number>(*text);
    }

    const LoadOptions& options_;
    std::vector<Frame> open_;
    const FieldValue* announced_ = nullptr;
    FieldValue::Facts facts_;
    /// Stands for all that is within a fresh value.
    FieldValue untouched_{.kind = Kind::fresh};
    std::set<std::string, std::less<>> unmet_;
};

}  // namespace

std::set<std::string, std::less<>> load(Described& object, const FieldValue& value,
                                        const LoadOptions& options) {
    Loader loader(value, options);
    Fields fields(loader);
    object.describe(fields);
    return loader.takeUnmet();
}

}  // namespace errant::tools
