#include "persistence/state_reader.hpp"

#include <errant/core/stand_in.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace errant {
namespace {

void checkLink(Entity& target, Format::LinkTest accepts) {
    if (target.row().dormant()) return static_cast<StandIn&>(target).expect(accepts);
    if (!accepts(target)) detail::refuseLink(target);
}

}  // namespace

StateReader::~StateReader() {
    for (const auto& [id, target] : targets_) {
        if (target.row.current() && target.row.entity() == nullptr) target.row.release();
    }
}

void StateReader::findShared() {
    if (!field("shared")) throw Error("it has no table of shared values");
    for (std::size_t left = cursor_.openList(); left > 0; --left) {
        shared_.push_back({cursor_.offset()});
        cursor_.skipValue();
    }
}

void StateReader::readDocument(const std::function<void(Fields&)>& describe) {
    try {
        beginRecord();
        findShared();
        Fields fields(*this);
        describe(fields);
        endRecord();
        if (!cursor_.atEnd()) throw Error("there is more data after the end");
    } catch (...) {
        throw Error(path() + currentErrorMessage());
    }
}

std::string StateReader::path() const {
    std::string text;
    for (const Level& level : levels_) {
        if (text.size() > 400) return "at " + text + "...: ";
        if (!level.className.empty()) text += fmt::format("({})", level.className);
        if (level.items > 0) text += fmt::format("[{}]", level.items - 1);
        if (!level.field.empty()) text += fmt::format("{}{}", text.empty() ? "" : ".", level.field);
    }
    return text.empty() ? "" : "at " + text + ": ";
}

CborCursor& StateReader::item() {
    if (!levels_.empty() && levels_.back().isList) ++levels_.back().items;
    return cursor_;
}

void StateReader::push(bool isList) {
    if (std::ssize(levels_) >= cbor::maxNesting) {
        throw Error(fmt::format("the data is nested more than {} deep", cbor::maxNesting));
    }
    levels_.push_back({.isList = isList});
}

void StateReader::indexRecord(Level& level) {
    level.firstKey = keys_.size();
    while (!cursor_.accept(cbor::closeByte)) {
        const std::string_view name = cursor_.readString();
        keys_.push_back({name, cursor_.offset()});
        cursor_.skipValue(static_cast<int>(levels_.size()));
    }
    level.end = cursor_.offset();
}

bool StateReader::field(std::string_view name) {
    Level& level = levels_.back();
    level.field = {};
    if (!level.firstKey) {
        if (cursor_.acceptText(name)) {
            level.field = cursor_.lastText(name.size());
            return true;
        }
        indexRecord(level);
    }
    for (Key& key : std::span(keys_).subspan(level.firstKey.value_or(0))) {
        if (key.used || key.name != name) continue;
        key.used = true;
        level.field = key.name;
        cursor_.seek(key.valueOffset);
        return true;
    }
    return false;
}

void StateReader::numbers(std::span<double> values) {
    detail::requireCount(item().openList(), values.size());
    for (double& number : values) number = cursor_.readNumber();
}

bool StateReader::present(bool /*isPresent*/) {
    if (!cursor_.accept(cbor::nullByte)) return true;
    item();
    return false;
}

void StateReader::beginRecord() {
    item().openRecord();
    push(false);
}

void StateReader::endRecord() {
    Level& level = levels_.back();
    level.field = {};
    if (!level.firstKey) indexRecord(level);
    const std::size_t firstKey = level.firstKey.value_or(0);
    for (const Key& key : std::span(keys_).subspan(firstKey)) {
        if (!key.used)
            throw Error(
                fmt::format("this program describes no field \"{0}\". If it once did, add "
                            "fields.formerly(\"{0}\", ...) or fields.retired(\"{0}\")",
                            key.name));
    }
    keys_.resize(firstKey);
    cursor_.seek(level.end);
    levels_.pop_back();
}

std::size_t StateReader::beginList(std::size_t /*size*/) {
    const std::size_t size = item().openList();
    push(true);
    return size;
}

const TypeDefinition& StateReader::readClass() {
    if (!field("class")) throw Error("the object has no class");
    const std::string_view name = cursor_.readString();
    const TypeDefinition* definition = types_.find(name);
    if (definition == nullptr)
        throw Error(fmt::format(
            R"(this program defines no type "{0}". If the file is this game's, add game.define<...>("{0}") or game.rename("{0}", ...))",
            name));
    levels_.back().className = definition->name;
    return *definition;
}

void StateReader::identity(Entity& entity, EntityId& id) {
    value(id);
    const EntityId stored = id;
    if (forgetsIds_) id = 0;
    if (stored == 0) return;
    if (arrival_) arrival_(entity, stored);
    const auto [found, isNew] = targets_.try_emplace(stored, Target{entity.row()});
    if (isNew) return;
    const Target& target = found->second;
    if (!target.row.current() || target.row.entity() != nullptr)
        throw Error(fmt::format("two morphs have the id {}", stored));
    for (const LinkTest accepts : target.tests) checkLink(entity, accepts);
    entity.moveToRow(target.row);
}

// A link to a morph that is still to come gets a row at once, and the morph moves into that. So
// nothing need be patched later, wherever the handle has gone by then.
void StateReader::link(detail::Row& row, LinkTest accepts) {
    row = {};
    if (!present(true)) return;
    const EntityId id = item().readUnsigned();
    if (const std::optional<Entity*> entity = outside_ ? outside_(id) : std::nullopt) {
        if (*entity == nullptr) return;
        checkLink(**entity, accepts);
        row = (*entity)->row();
        return;
    }
    auto found = targets_.find(id);
    if (found == targets_.end()) found = targets_.emplace(id, Target{detail::Row::take()}).first;
    Target& target = found->second;
    if (!target.row.current() && !target.row.dormant()) return;
    if (Entity* entity = target.row.entity()) {
        checkLink(*entity, accepts);
    } else if (std::ranges::find(target.tests, accepts) == target.tests.end()) {
        target.tests.push_back(accepts);
    }
    row = target.row;
}

void StateReader::shared(std::uint64_t /*digest*/, std::shared_ptr<const void>& value,
                         SharedValue describe) {
    const std::uint64_t index = item().readUnsigned();
    if (index >= shared_.size()) throw Error(fmt::format("there is no shared value {}", index));
    Shared& entry = shared_[index];
    if (entry.describe == nullptr) {
        const std::size_t back = cursor_.offset();
        cursor_.seek(entry.offset);
        Fields fields(*this);
        describe(fields, entry.value);
        entry.describe = describe;
        cursor_.seek(back);
    }
    if (entry.describe != describe)
        throw Error(fmt::format("shared value {} is of another type", index));
    value = entry.value;
}

}  // namespace errant
