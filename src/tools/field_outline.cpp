#include "tools/field_outline.hpp"

#include "tools/parts.hpp"

#include <fmt/format.h>

namespace errant::tools {

std::size_t FieldOutline::take(Morph* morph, const TreeView& tree) {
    entries_.clear();
    sections_.clear();
    if (morph == nullptr) return 0;
    std::size_t work = 0;
    const auto add = [&](Described& object, std::string responsibility) {
        Captured captured = capture(object, workshop_.types(),
                                    {.isOpen = [&](std::uint64_t key) { return tree.isOpen(key); },
                                     .key = keyWithin(whole, responsibility)});
        work += captured.work;
        captured.value.name = std::move(responsibility);
        sections_.push_back(std::move(captured.value));
    };
    add(*morph, {});
    const auto addNote = [&](const char* name, FieldValue::Kind kind, std::string text) {
        FieldValue& own = sections_.front();
        own.parts.insert(
            own.parts.begin(),
            {name,
             kind,
             std::move(text),
             {},
             {.isNote = true, .key = keyWithin(own.facts.key, fmt::format("{}#0", name))}});
    };
    if (morph->owner() != nullptr)
        addNote("owner", FieldValue::Kind::link, std::to_string(morph->owner()->id()));
    if (!morph->fault().empty()) addNote("fault", FieldValue::Kind::text, morph->fault());
    for (Component* each : morph->agency().components()) add(*each, each->responsibility());
    std::ranges::sort(sections_, {},
                      [](const FieldValue& each) { return Workshop::shortName(each.name); });
    for (const FieldValue& section : sections_) {
        FieldAddress address{morph->id(), section.name};
        index(section, nullptr, address);
    }
    return work;
}

void FieldOutline::index(const FieldValue& value, const FieldValue* outer, FieldAddress& address) {
    entries_.try_emplace(value.facts.key, Entry{address, &value, outer});
    for (const FieldValue& part : value.parts) {
        address.path.push_back(part.name);
        index(part, &value, address);
        address.path.pop_back();
    }
}

const FieldOutline::Entry* FieldOutline::find(TreeView::Item item) const {
    const auto found = entries_.find(item);
    return found != entries_.end() ? &found->second : nullptr;
}

std::vector<TreeView::Item> FieldOutline::partsOf(TreeView::Item item) const {
    const Entry* entry = find(item);
    if (item != whole && entry == nullptr) return {};
    // What only the game sets comes last.
    std::vector<TreeView::Item> items;
    for (const bool isInternal : {false, true}) {
        for (const FieldValue& each : item == whole ? sections_ : entry->value->parts) {
            if (each.facts.isInternal == isInternal) items.push_back(each.facts.key);
        }
    }
    return items;
}

Morph* FieldOutline::targetOf(const FieldValue& link) const {
    if (link.kind != FieldValue::Kind::link || link.text.empty()) return nullptr;
    return workshop_.editor().morphWithId(numberIn<EntityId>(link.text));
}

std::string FieldOutline::textOf(const FieldValue& value) const {
    using enum FieldValue::Kind;
    constexpr std::size_t longest = 400;
    switch (value.kind) {
        case none: return "none";
        case number:
            return typedText(value) + (value.facts.meaning == Inspecting::Hint::angle ? "°" : "");
        case numbers: return fmt::format("{:.5g}", fmt::join(numbersIn(value.text), ", "));
        case text:
            if (value.text.size() > longest) return fmt::format("{} bytes", value.text.size());
            return value.text.empty() ? "\"\"" : value.text;
        case link: {
            const Morph* target = targetOf(value);
            if (target == nullptr) return value.text.empty() ? "none" : "#" + value.text + ", away";
            return workshop_.titleOf(*target) +
                   (target->id() < firstInterfaceId ? " #" + value.text : "");
        }
        case list:
            return value.facts.count == 1 ? "1 item" : fmt::format("{} items", value.facts.count);
        case record: return value.text.empty() ? "…" : Workshop::shortName(value.text);
        default: return typedText(value);
    }
}

// The class, unless the row says that already; else the first few values that say anything.
std::string FieldOutline::summaryOf(const FieldValue& value) const {
    std::string className = Workshop::shortName(value.text);
    if (!className.empty() && !Workshop::shortName(value.name).starts_with(className))
        return className;
    const bool isList = value.kind == FieldValue::Kind::list;
    if (isList && (value.parts.empty() || value.facts.count > 3)) return textOf(value);
    std::vector<std::string> texts;
    for (const FieldValue& part : value.parts) {
        if (texts.size() == 3 || part.facts.isInternal || part.facts.isNote) continue;
        if (part.hasParts() ? part.parts.empty() : part.text.empty()) continue;
        std::string text = part.hasParts() ? summaryOf(part) : textOf(part);
        if (!text.empty()) texts.push_back(std::move(text));
    }
    return isList && texts.empty() ? textOf(value) : fmt::to_string(fmt::join(texts, " · "));
}

ScrollList::Row FieldOutline::rowOf(TreeView::Item item) const {
    const Entry* entry = find(item);
    if (entry == nullptr) return {};
    const FieldValue& value = *entry->value;
    ScrollList::Row shown{.text = value.name,
                          .detail = value.hasParts() ? summaryOf(value) : textOf(value)};
    if (value.hasParts() && (value.facts.count > 0 || !value.parts.empty()))
        shown.fold = ScrollList::Row::Fold::closed;
    if (entry->outer == nullptr) {
        shown.text = value.name.empty() ? "Its own fields" : Workshop::shortName(value.name);
        shown.isBold = true;
        return shown;
    }
    if (value.facts.isInternal || value.facts.isNote) shown.color = theme::dimText;
    if (!value.hasParts() && canEdit(entry->address, value)) shown.detailColor = theme::text;
    if (targetOf(value) != nullptr) shown.detailColor = haloColor;
    if (value.kind == FieldValue::Kind::color) {
        const std::uint32_t rgba = rgbaIn(value.text);
        shown.swatch = Color::hex(rgba >> 8U).withAlpha((rgba & 0xffU) / 255.0);
    }
    return shown;
}

}  // namespace errant::tools
