#include "tools/tweaks.hpp"

#include "morphic/morph_access.hpp"
#include "tools/content_form.hpp"

#include <errant/behavior/activities.hpp>
#include <errant/content/slots.hpp>
#include <errant/content/tiles.hpp>
#include <errant/core/types.hpp>
#include <errant/motion/riding.hpp>
#include <errant/playground/timed_component.hpp>
#include <errant/regions/drawn_region.hpp>

namespace errant::tools {
namespace {

class NameSketch final : public Authoring {
public:
    NameSketch() : Authoring(true) {}

    bool field(std::string_view name) override {
        names.emplace(name);
        return false;
    }
    bool repeats(std::string_view /*key*/) override {
        isRepeating = true;
        return false;
    }

    std::set<std::string, std::less<>> names;
    bool isRepeating = false;
};

// An interruption passes, and what it set aside is what the sprite is really about. Null for what
// only comes of playing.
Component* lasting(Component& component) {
    Component* found = &component;
    while (const auto* task = dynamic_cast<const Task*>(found)) {
        const std::vector<Task*> aside = task->suspended();
        if (aside.empty()) break;
        found = aside.front();
    }
    const auto* task = dynamic_cast<const Task*>(found);
    const bool isPassing = (task != nullptr && task->isGiven()) || detail::isKindOf<Idle>(*found) ||
                           detail::isKindOf<TimedComponent>(*found);
    return isPassing ? nullptr : found;
}

// Other components install these as they need them.
bool isSummoned(std::string_view className) {
    static const std::set<std::string_view> summoned{
        "BearingRider",  "Cartographer",  "Chronicle",
        "Comrade",       "CrowdSteering", "CurrentDestination",
        "DeepLoop",      "Delegation",    "Fighter",
        "Gazetteer",     "Gloom",         "Imperilled",
        "MissileScreen", "Orders",        "Party",
        "Reeling",       "Riding",        "Sliding",
        "Stowed",        "Timekeeper",    "Almanac",
        "Attending",     "Conversation",  "Remark",
        "Slayings"};
    if (className.starts_with("errant::")) className.remove_prefix(className.rfind(':') + 1);
    return summoned.contains(className);
}

// A link that content could not name is passed over.
bool isAlike(const FieldValue& ours, const FieldValue& theirs) {
    if (ours.kind == FieldValue::Kind::link)
        return valueJson(ours) == "null" || ours.text == theirs.text ||
               valueJson(ours) == theirs.text;
    if (ours.kind != theirs.kind || ours.parts.size() != theirs.parts.size()) return false;
    if (!ours.hasParts()) return ours.text == theirs.text || valueJson(ours) == valueJson(theirs);
    return ours.text == theirs.text &&
           std::ranges::equal(ours.parts, theirs.parts, [](const auto& one, const auto& other) {
               return !isAuthored(one) || isAlike(one, other);
           });
}

// A reference outlives its sprite, so its links are put into words.
void nameLinks(FieldValue& value) {
    if (value.kind == FieldValue::Kind::link) value.text = valueJson(value);
    for (FieldValue& each : value.parts) nameLinks(each);
}

std::vector<std::string> unlikeFields(const FieldValue& ours, const FieldValue& theirs) {
    std::vector<std::string> names;
    for (const FieldValue& each : ours.parts) {
        const FieldValue* other = theirs.part(each.name);
        if (other == nullptr || !isAlike(each, *other)) names.push_back(each.name);
    }
    return names;
}

std::string fieldJson(Described& object, const std::string& name, const TypeRegistry& types) {
    const FieldValue field = capture(object, types, {.only = name}).value.at(std::array{name});
    return name == "look" ? lookJson(field) : valueJson(field);
}

// Those that are neither in a slot nor riding.
std::vector<Sprite*> looseWithin(const Sprite& sprite) {
    std::vector<Sprite*> loose;
    for (Morph* each : sprite.submorphs()) {
        auto* inner = dynamic_cast<Sprite*>(each);
        if (inner != nullptr && !detail::isKindOf<LocalPower>(*inner) &&
            inner != Riding::riderOf(sprite))
            loose.push_back(inner);
    }
    if (const auto* slots = sprite.agency().find<Slots>()) {
        for (const Slots::Entry& entry : slots->entries()) std::erase(loose, entry.held.get());
    }
    return loose;
}

}  // namespace

const TweakFinder::Wording& TweakFinder::wordingOf(const Described& object) {
    const auto [known, isNew] = wordings_.try_emplace(typeid(object));
    const TypeDefinition* definition = showroom_.types().find(typeid(object));
    if (!isNew || definition == nullptr || definition->make == nullptr) return known->second;
    const std::unique_ptr<Described> sample = definition->make();
    known->second.fresh = capture(*sample, showroom_.types(), {.opensShared = false}).value;
    nameLinks(known->second.fresh);
    NameSketch sketch;
    Fields fields(sketch);
    try {
        sample->describe(fields);
    } catch (const Error&) {
        // Content cannot have it at all, and will say so.
        sketch.names.clear();
    }
    known->second.names = std::move(sketch.names);
    known->second.repeats = sketch.isRepeating;
    return known->second;
}

FieldValue TweakFinder::authoredFields(Described& object) {
    const Wording& wording = wordingOf(object);
    FieldValue value = capture(object, showroom_.types(), {.opensShared = false}).value;
    std::erase_if(value.parts, [&](const FieldValue& each) {
        return !isAuthored(each) || !(each.facts.isRepeating || wording.names.contains(each.name));
    });
    return value;
}

TweakFinder::Likeness TweakFinder::likenessOf(Sprite& sprite) {
    Likeness likeness{
        authoredFields(sprite), {}, sprite.heading(), sprite.scale(), sprite.shape(), {}, {}};
    for (Component* installed : sprite.agency().components()) {
        Component* each = lasting(*installed);
        if (each == nullptr || detail::isKindOf<Slots>(*each) ||
            isSummoned(showroom_.types().nameOf(*each)))
            continue;
        likeness.parts.push_back({each, each->responsibility(), authoredFields(*each)});
    }
    if (const auto* slots = sprite.agency().find<Slots>()) {
        for (const Slots::Entry& entry : slots->entries()) {
            const Sprite* held = slots->held(entry.name);
            likeness.slots[entry.name] = {
                entry.filling.text() + pointJson(held != nullptr ? held->position() : entry.at) +
                    numberJson(entry.elevation),
                held != nullptr};
        }
    }
    for (const Sprite* each : looseWithin(sprite)) likeness.within.emplace(each->templateId());
    return likeness;
}

const TweakFinder::Likeness& TweakFinder::reference(const std::string& id, const Sprite& like) {
    const std::tuple key{id, std::type_index(typeid(like)), like.origin().luck};
    if (const auto known = references_.find(key); known != references_.end()) return known->second;
    const TypeDefinition* definition = showroom_.types().find(typeid(like));
    if (definition == nullptr) throw Error("its class is not defined");
    const Deferral deferral;
    Sprite& hero = *showroom_.hero();
    Sprite* made = nullptr;
    if (id.empty()) {
        std::unique_ptr<Morph> morph(
            static_cast<Morph*>(detail::instantiate(*definition).release()));
        morph->setPosition(like.place());
        made = &static_cast<Sprite&>(showroom_.adopt(std::move(morph)));
    } else {
        made = &showroom_.spawn(id, like.place(), {.luck = like.origin().luck});
    }
    Likeness likeness = likenessOf(*made);
    // A template that names no class gives the class's own fields their defaults.
    for (const FieldValue& each : wordingOf(like).fresh.parts) {
        if (likeness.own.part(each.name) == nullptr) likeness.own.parts.push_back(each);
    }
    nameLinks(likeness.own);
    for (Part& part : likeness.parts) nameLinks(part.fields);
    detail::MorphAccess::withdraw(*made);
    showroom_.setHero(hero);
    return references_.emplace(key, std::move(likeness)).first->second;
}

std::string TweakFinder::unlikeJson(Component& component, const FieldValue& other) {
    JsonFields fields;
    for (const std::string& name : unlikeFields(authoredFields(component), other))
        fields.emplace_back(name, fieldJson(component, name, showroom_.types()));
    return objectJson(fields);
}

std::string TweakFinder::ruleJson(Component& component) {
    const std::string word = showroom_.types().nameOf(component);
    if (isSummoned(word)) return {};
    return objectJson({{word, unlikeJson(component, wordingOf(component).fresh)}});
}

void TweakFinder::compareOwn(Sprite& sprite, const Likeness& ours, const Likeness& theirs,
                             std::vector<Tweaks::Mention>& mentions) {
    std::set<std::string_view> otherwiseGiven{"heading", "scale", "shape"};
    if (isTile(sprite)) otherwiseGiven.insert("look");
    if (sprite.agency().find<GroundTile>() != nullptr)
        otherwiseGiven.insert({"height", "castsShadow"});
    if (detail::isKindOf<DrawnRegion>(sprite))
        otherwiseGiven.insert({"border", "height", "castsShadow", "drawMargin"});
    for (std::string name : unlikeFields(ours.own, theirs.own)) {
        if (otherwiseGiven.contains(name)) continue;
        std::string json = fieldJson(sprite, name, showroom_.types());
        name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
        mentions.push_back({std::move(name), std::move(json)});
    }
}

void TweakFinder::compareParts(const Likeness& ours, const Likeness& theirs,
                               const std::set<std::string>& restated,
                               std::vector<Tweaks::Mention>& mentions) {
    const auto rivalOf = [](const Part& part, const Likeness& within) {
        const auto found =
            std::ranges::find(within.parts, part.responsibility, &Part::responsibility);
        return found != within.parts.end() ? &*found : nullptr;
    };
    for (const Part& part : theirs.parts) {
        if (rivalOf(part, ours) == nullptr) mentions.push_back({part.fields.text, ""});
    }
    for (const Part& part : ours.parts) {
        const std::string& word = part.fields.text;
        const Wording& wording = wordingOf(*part.component);
        const Part* rival = rivalOf(part, theirs);
        const bool isInherited = rival != nullptr && rival->fields.text == word;
        if (isInherited && unlikeFields(part.fields, rival->fields).empty()) continue;
        const bool merges = isInherited && !wording.repeats && !restated.contains(word);
        if (isInherited && !merges) mentions.push_back({word, ""});
        if (wording.repeats) {
            const FieldValue whole = capture(*part.component, showroom_.types()).value;
            for (const FieldValue& item : whole.part(part.fields.parts.at(0).name)->parts)
                mentions.push_back({word, valueJson(item)});
            continue;
        }
        mentions.push_back(
            {word, unlikeJson(*part.component, merges ? rival->fields : wording.fresh)});
    }
}

void TweakFinder::compareHoldings(Sprite& sprite, const Likeness& ours, const Likeness& theirs,
                                  Tweaks& tweaks) {
    for (const auto& [name, slot] : theirs.slots) {
        if (!ours.slots.contains(name)) tweaks.mentions.push_back({"Slot:" + name, ""});
    }
    for (const auto& [name, slot] : ours.slots) {
        const auto inherited = theirs.slots.find(name);
        Sprite* held = sprite.agency().get<Slots>().held(name);
        if (held != nullptr || inherited != theirs.slots.end())
            tweaks.holdings.push_back(
                {name, held, inherited != theirs.slots.end() && inherited->second == slot});
    }
    auto expected = theirs.within;
    for (int count = 0; Sprite* each : looseWithin(sprite)) {
        if (expected.extract(std::string(each->templateId()))) continue;
        std::string name;
        while (name.empty() || ours.slots.contains(name) || theirs.slots.contains(name))
            name = "carried " + std::to_string(++count);
        tweaks.holdings.push_back({name, each, false});
    }
    tweaks.lost.assign(expected.begin(), expected.end());
}

Tweaks TweakFinder::find(Sprite& sprite, const std::set<std::string>& restated) {
    Tweaks tweaks;
    // What the editor derived from a template is named after that, and is derived anew.
    const std::string base(baseOf(sprite.templateId()));
    if (showroom_.content() && showroom_.content()->has(base)) tweaks.base = base;

    const Likeness& theirs = reference(tweaks.base, sprite);
    const Likeness ours = likenessOf(sprite);
    if (tweaks.base.empty() ? typeid(sprite) != typeid(Sprite) : ours.own.text != theirs.own.text)
        tweaks.className = ours.own.text;
    compareOwn(sprite, ours, theirs, tweaks.mentions);
    compareParts(ours, theirs, restated, tweaks.mentions);
    // A rider is saved on foot, as its template has it.
    if (Riding::mountOf(sprite) != nullptr) {
        std::erase_if(tweaks.mentions, [](const Tweaks::Mention& each) {
            return each.json.empty() || each.word == "Elevation" || each.word == "Speed";
        });
    }
    tweaks.heading = (ours.heading - theirs.heading).wrapped();
    tweaks.scale = ours.scale / theirs.scale;
    tweaks.isReshaped = ours.shape != theirs.shape;
    tweaks.rise = sprite.elevation() - numberIn<double>(theirs.own.part("elevation")->text);
    compareHoldings(sprite, ours, theirs, tweaks);
    return tweaks;
}

std::vector<Tweaks::Mention> TweakFinder::differences(Sprite& sprite, const std::string& id) {
    std::vector<Tweaks::Mention> mentions;
    const Likeness& theirs = reference(id, sprite);
    const Likeness ours = likenessOf(sprite);
    compareOwn(sprite, ours, theirs, mentions);
    compareParts(ours, theirs, {}, mentions);
    return mentions;
}

}  // namespace errant::tools
