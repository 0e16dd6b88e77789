#pragma once

#include <errant/core/entity.hpp>
#include <errant/core/row.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace errant {

class Authoring;
class Inspecting;
struct TypeDefinition;

/// The far side of `Fields`: one way to write or read described state. Games have no need of it,
/// unless they add a format or a tool. A writer reads its arguments, and a reader sets them.
class Format {
public:
    enum class Purpose : std::uint8_t { save, hash, show, load };
    enum class Answer : std::uint8_t { no, yes, ask };
    using LinkTest = bool (*)(const Entity& target);
    /// Describes a value that many objects share. When loading, it makes the value.
    using SharedValue = void (*)(Fields& fields, std::shared_ptr<const void>& value);

    explicit Format(Purpose purpose) : purpose_(purpose), sets_(purpose == Purpose::load) {}
    Format(const Format&) = delete;
    Format& operator=(const Format&) = delete;
    virtual ~Format() = default;

    [[nodiscard]] Purpose purpose() const { return purpose_; }

    /// True if it gives values to the fields that it takes.
    [[nodiscard]] bool sets() const { return sets_; }
    /// Null unless this format is for content.
    [[nodiscard]] Authoring* authoring() const { return authoring_; }

    /// Null unless this format is for a tool.
    [[nodiscard]] Inspecting* inspecting() const { return inspecting_; }
    /// True if it sets only some fields of a live object, and is not loading a stored one.
    [[nodiscard]] virtual bool isPartial() const { return false; }

    /// Announces a field. False if its value is to be left alone; else one value must follow.
    virtual bool field(std::string_view name) = 0;

    /// As `field`, with no call at all where the answers are known in advance.
    bool takes(std::string_view name) {
        return script_ != nullptr && *script_ != Answer::ask ? *script_++ == Answer::yes
                                                             : field(name);
    }

    /// When loading, passes over the value of the field just announced.
    virtual void skip() {}

    virtual void value(bool& value) = 0;
    virtual void value(std::int64_t& value) = 0;
    virtual void value(std::uint64_t& value) = 0;
    virtual void value(double& value) = 0;
    virtual void value(std::string& value) = 0;
    /// A fixed count of numbers, such as a point.
    virtual void numbers(std::span<double> values);
    /// Red, green, blue and alpha, from the high byte down. By default "#rrggbbaa".
    virtual void color(std::uint32_t& rgba);
    /// Stands for null when there is nothing. If it returns true, a value must follow.
    virtual bool present(bool isPresent) = 0;

    virtual void beginRecord() = 0;
    virtual void endRecord() = 0;
    /// Returns the number of values that must follow.
    virtual std::size_t beginList(std::size_t size) = 0;
    virtual void endList() = 0;

    /// Writes the name of the object's class, as the first field of its record.
    virtual void writeClass(const Described& object);
    virtual const TypeDefinition& readClass();

    /// The id by which links name `entity`.
    virtual void identity(Entity& entity, EntityId& id);
    /// By default the id of the target, or null if it is gone or outside the game's state.
    virtual void link(detail::Row& row, LinkTest accepts);
    /// `digest` is the same for equal values. By default the value is described in place.
    virtual void shared(std::uint64_t digest, std::shared_ptr<const void>& value,
                        SharedValue describe);

protected:
    Format(Authoring& self, bool isSketch)
        : authoring_(&self), purpose_(Purpose::load), sets_(!isSketch) {}
    Format(Inspecting& self, Purpose purpose)
        : inspecting_(&self), purpose_(purpose), sets_(purpose == Purpose::load) {}
    /// The answers that `takes` is to give, which end with `ask`.
    void setScript(const Answer* script) { script_ = script; }
    [[nodiscard]] bool isScriptOver() const { return *script_ == Answer::ask; }

private:
    const Answer* script_ = nullptr;
    Authoring* authoring_ = nullptr;
    Inspecting* inspecting_ = nullptr;
    Purpose purpose_;
    bool sets_;
};

}  // namespace errant
