#pragma once

#include <errant/core/fields.hpp>

namespace errant {

/// A field that names a template, a spawn table or a map, to be passed to `spawn`. Content that
/// names one which does not exist is refused. It is empty for none.
class TemplateId {
public:
    TemplateId() = default;
    TemplateId(std::string id) : id_(std::move(id)) {}
    TemplateId(const char* id) : id_(id) {}

    [[nodiscard]] const std::string& text() const { return id_; }
    [[nodiscard]] bool empty() const { return id_.empty(); }
    operator std::string_view() const { return id_; }
    auto operator<=>(const TemplateId&) const = default;

    void describeValue(Fields& fields) { describeAs(fields, false); }

protected:
    void describeAs(Fields& fields, bool isContained) {
        if (Authoring* authoring = fields.format().authoring()) {
            authoring->reference(id_, isContained);
        } else {
            fields.hint(Inspecting::Hint::templateId);
            fields.value(id_);
        }
    }

private:
    std::string id_;
};

/// The same, for one that will be spawned some day. Content that names an abstract one is refused.
class SpawnedId : public TemplateId {
public:
    using TemplateId::TemplateId;
    SpawnedId(TemplateId id) : TemplateId(std::move(id)) {}

    void describeValue(Fields& fields) {
        if (Authoring* authoring = fields.format().authoring()) authoring->expectConcrete();
        describeAs(fields, false);
    }
};

/// The same, for one that is spawned as soon as its holder is. Content in which a thing would so
/// contain itself is refused.
class ContainedId : public TemplateId {
public:
    using TemplateId::TemplateId;

    void describeValue(Fields& fields) { describeAs(fields, true); }
};

}  // namespace errant
