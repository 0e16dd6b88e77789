#include "tools/field_value.hpp"

#include <errant/core/types.hpp>
#include <errant/morphic/morph.hpp>

#include <fmt/core.h>

namespace errant::tools {
namespace {

class Capture final : public Inspecting {
public:
    Capture(Described& object, const TypeRegistry& types, const CaptureOptions& options)
        : Inspecting(Purpose::save),
          types_(types),
          options_(options),
          isMorph_(detail::isKindOf<Morph>(object)) {
        result_.value = {
            .kind = Kind::record, .text = types.nameOf(object), .facts = {.key = options.key}};
        open_.push_back({&result_.value, isOpen(result_.value) ? 0 : 1});
        Fields fields(*this);
        object.describe(fields);
    }

    Captured take() { return std::move(result_); }

    bool field(std::string_view name) override {
        const bool isWanted = unkept_ == 0 && (open_.size() > 1 || isOwnField(name));
        if (isWanted && hasRoom()) {
            const auto earlier =
                std::ranges::count_if(open_.back().value->parts, [&](const FieldValue& each) {
                    return std::string_view(each.name).substr(0, each.name.find('#')) == name;
                });
            next_.name = nameAfter(name, earlier);
            return true;
        }
        if (isWanted) ++open_.back().value->facts.count;
        next_ = {};
        return false;
    }

    void hint(Hint hint) override {
        switch (hint) {
            case Hint::internal: next_.facts.isInternal = true; break;
            case Hint::note: next_.facts.isNote = true; break;
            case Hint::repeating: next_.facts.isRepeating = true; break;
            default: next_.facts.meaning = hint;
        }
    }
    void limit(FieldRange range) override { next_.facts.range = range; }
    void expectOneOf(std::span<const std::string_view> names) override {
        next_.facts.choices = names;
    }
    void unmet(std::string_view requirement) override { result_.unmet.emplace(requirement); }

    void value(bool& value) override { addPlain(Kind::flag, value); }
    void value(std::int64_t& value) override { addPlain(Kind::integer, value); }
    void value(std::uint64_t& value) override { addPlain(Kind::integer, value); }
    void value(double& value) override { addPlain(Kind::number, value); }
    void value(std::string& value) override { addPlain(Kind::text, value); }
    void numbers(std::span<double> values) override {
        next_.facts.count = values.size();
        if (FieldValue* added = add(Kind::numbers)) added->text = valueOf(values).text;
    }
    void color(std::uint32_t& rgba) override {
        if (FieldValue* added = add(Kind::color)) added->text = fmt::format("#{:08x}", rgba);
    }
    bool present(bool isPresent) override {
        next_.facts.isOptional = true;
        if (!isPresent) add(Kind::none);
        return isPresent;
    }
    void link(detail::Row& row, LinkTest /*accepts*/) override {
        next_.facts.row = row;
        if (FieldValue* added = add(Kind::link);
            added != nullptr && (row.current() || row.dormant()))
            added->text = std::to_string(row.entity()->id());
    }
    void shared(std::uint64_t digest, std::shared_ptr<const void>& value,
                SharedValue describe) override {
        if (!options_.opensShared || unkept_ > 0) return addPlain(Kind::text, digest);
        if (!next_.facts.shared) next_.facts.shared = value;
        Format::shared(digest, value, describe);
    }

    void beginRecord() override { begin(Kind::record); }
    void endRecord() override { end(); }
    std::size_t beginList(std::size_t size) override {
        begin(Kind::list);
        return size;
    }
    void endList() override { end(); }
    void writeClass(const Described& object) override {
        if (unkept_ == 0) open_.back().value->text = types_.nameOf(object);
    }

private:
    using Kind = FieldValue::Kind;

    struct Frame {
        FieldValue* value;
        /// How far it is within one that is not open.
        int closedBy;
    };

    [[nodiscard]] bool isOwnField(std::string_view name) const {
        constexpr std::array<std::string_view, 6> elsewhere{"submorphs", "components", "parts",
                                                            "asleep",    "naps",       "diary"};
        if (!options_.only.empty() && name != options_.only.substr(0, options_.only.find('#')))
            return false;
        return !isMorph_ || std::ranges::count(elsewhere, name) == 0;
    }
    [[nodiscard]] bool isOpen(const FieldValue& value) const {
        return !options_.isOpen || options_.isOpen(value.facts.key);
    }
    [[nodiscard]] bool hasRoom() const {
        constexpr std::size_t summarised = 10;
        const Frame& frame = open_.back();
        return frame.closedBy == 0 ||
               (frame.closedBy <= 2 && frame.value->parts.size() < summarised);
    }

    // Null if it is not kept.
    FieldValue* add(Kind kind) {
        ++result_.work;
        FieldValue value = std::exchange(next_, {});
        if (unkept_ > 0) return nullptr;
        FieldValue& outer = *open_.back().value;
        ++outer.facts.count;
        if (!hasRoom()) return nullptr;
        if (outer.kind == Kind::list) {
            value.name = std::to_string(outer.parts.size());
            value.facts.range = outer.facts.range;
        }
        value.kind = kind;
        if (options_.isOpen) value.facts.key = keyWithin(outer.facts.key, value.name);
        return &outer.parts.emplace_back(std::move(value));
    }
    template <class T>
    void addPlain(Kind kind, const T& value) {
        if (FieldValue* added = add(kind)) added->text = fmt::format("{}", value);
    }
    void begin(Kind kind) {
        FieldValue* added = add(kind);
        if (added == nullptr) {
            ++unkept_;
            return;
        }
        const int closedBy = open_.back().closedBy;
        open_.push_back({added, closedBy == 0 && isOpen(*added) ? 0 : closedBy + 1});
    }
    void end() {
        if (unkept_ > 0) {
            --unkept_;
        } else {
            open_.pop_back();
        }
    }

    const TypeRegistry& types_;
    const CaptureOptions& options_;
    bool isMorph_;
    Captured result_;
    std::vector<Frame> open_;
    /// How deep it is within a value that is not kept.
    int unkept_ = 0;
    FieldValue next_;
};

}  // namespace

Captured capture(Described& object, const TypeRegistry& types, const CaptureOptions& options) {
    return Capture(object, types, options).take();
}

}  // namespace errant::tools
