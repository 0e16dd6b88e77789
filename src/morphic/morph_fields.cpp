#include "morphic/morph_extras.hpp"

#include <errant/core/types.hpp>
#include <errant/morphic/stage.hpp>

namespace errant {

void Morph::describe(Fields& fields) {
    if (!fields.inContent())
        fields.property("position", position(), [&](Vec2 value) { setPosition(value); });
    fields.property("heading", heading_, [&](Angle value) { setHeading(value); });
    fields.property("scale", scale_, [&](double value) {
        if (value != scale_) setScale(fields.tweenedNoLowerThan(1e-6, value));
    });
    if (!fields.inContent()) {
        fields.property("size", size(), [&](Vec2 value) {
            setSize({fields.tweenedNoLowerThan(0, value.x), fields.tweenedNoLowerThan(0, value.y)});
        });
    }
    fields.property("visible", isVisible(), [&](bool value) { setVisible(value); });
    describeContents(fields);
}

void Morph::describeContents(Fields& fields) {
    Format& format = fields.format();
    flags_.wasDescribed = true;
    if (!fields.inContent() && format.field("id")) {
        EntityId own = id();
        format.identity(*this, own);
        setId(own);
    }
    fields.property("name", name(), [&](std::string value) { setName(std::move(value)); });
    if (fields.inContent()) return;
    if (format.field("schedule")) describeSchedule(fields);
    agency_.describe(fields);

    detail::PooledVector<std::uint16_t> parts;
    std::size_t count = 0;
    for (const Morph* each = first_; each != nullptr && !fields.loading();
         each = each->next_, ++count) {
        if (!flags_.isStage && format.purpose() == Format::Purpose::save)
            parts.push_back(each->part_);
    }
    if (format.purpose() != Format::Purpose::show) fields.cosmetic("parts", parts);

    if (!format.field("submorphs")) return;
    if (fields.loading()) {
        loadSubmorphs(fields, parts);
        return;
    }
    format.beginList(count);
    for (Morph* each = first_; each != nullptr; each = each->next_) {
        each->flags_.wasDescribed = false;
        fields.write(*each);
        if (each->flags_.wasDescribed) continue;
        fields.refuseToSave(
            cppName(typeid(*each)) +
            "::describe must first call that of its base class, as in Sprite::describe(fields);");
    }
    format.endList();
}

// Null for most morphs. Times are counted from now, so a morph can be loaded onto any clock.
void Morph::describeSchedule(Fields& fields) {
    struct Schedule {
        bool stepping = true;
        Tick stepTicks = 1;
        Tick nextStep = 0;
        std::vector<Alarm> alarms;
        std::vector<Tween> tweens;
        std::string fault;
        bool awaitsLayout = false;
        bool keepsSpares = false;

        void describe(Fields& inner) {
            inner("stepping", stepping);
            inner("stepTicks", stepTicks);
            inner("nextStep", nextStep);
            inner("alarms", alarms);
            inner("tweens", tweens);
            inner("fault", fault);
            inner("awaitsLayout", awaitsLayout);
            if (inner.loading() || keepsSpares) inner.internal("keepsSpares", keepsSpares);
        }
    };

    std::optional<Schedule> described;
    if (const Extras& own = extrasOrDefaults(); !fields.loading()) {
        const bool awaitsLayout = flags_.awaitsLayout && !flags_.isStage;
        const bool keepsSpares =
            own.keepsSpares && fields.format().purpose() == Format::Purpose::save;
        if (!flags_.stepping || flags_.stopped || awaitsLayout || keepsSpares ||
            own.stepTicks > 1 || !own.alarms.empty() || !own.tweens.empty()) {
            const Tick nextStep = own.stepTicks > 1 ? std::max<Tick>(1, own.nextStep - now()) : 0;
            described = {flags_.stepping, own.stepTicks, nextStep,     own.alarms,
                         own.tweens,      own.fault,     awaitsLayout, keepsSpares};
            for (Alarm& alarm : described->alarms) alarm.due = std::max<Tick>(1, alarm.due - now());
        }
    }
    fields.value(described);
    if (!fields.loading()) return;

    const bool hasSchedule = described.has_value();
    Schedule loaded = std::move(described).value_or(Schedule{});
    flags_.stepping = loaded.stepping;
    if (stage_ == nullptr) flags_.awaitsLayout = loaded.awaitsLayout;
    flags_.stopped = !loaded.fault.empty();
    if (extras_ || hasSchedule) {
        const auto checked = [](Tick ticks) {
            return toTicks(toSeconds(ticks));
        };
        for (Alarm& alarm : loaded.alarms) alarm.due = checked(alarm.due);
        Extras& own = extras();
        own.stepTicks = checked(loaded.stepTicks);
        own.nextStep = checked(loaded.nextStep);
        own.alarms = std::move(loaded.alarms);
        own.tweens = std::move(loaded.tweens);
        own.fault = std::move(loaded.fault);
        own.keepsSpares = own.keepsSpares || loaded.keepsSpares;
        shiftSchedule(now());
    }
    reschedule();
}

void Morph::requireIdsBelow(EntityId limit) const {
    if (id() >= limit) throw Error("a morph has an id that the playground has not yet given out");
    for (const Morph* each = first_; each != nullptr; each = each->next_)
        each->requireIdsBelow(limit);
}

void Morph::loadSubmorphs(Fields& fields, std::span<const std::uint16_t> parts) {
    // What the constructor added is filled in, not replaced, as this morph may refer to it.
    std::vector<std::unique_ptr<Morph>> spares;
    while (Morph* each = first_) {
        if (stage_ != nullptr) each->leave();
        each->unlink();
        each->owner_ = nullptr;
        spares.emplace_back(each);
    }
    std::ranges::stable_sort(spares, {},
                             [](const std::unique_ptr<Morph>& each) { return each->part_; });

    // Ids from here up are for what a migration adds.
    const EntityId limit = stage_ != nullptr ? stage_->nextId_ : 0;
    for (std::size_t i = 0, count = fields.format().beginList(0); i < count; ++i) {
        const std::uint16_t part = i < parts.size() ? parts[i] : 0;
        std::unique_ptr<Morph> loaded =
            fields.read<Morph>([&](const std::type_info& type) -> std::unique_ptr<Morph> {
                const auto fits = [&](const std::unique_ptr<Morph>& each) {
                    const Morph* spare = each.get();
                    return spare != nullptr && typeid(*spare) == type;
                };
                if (i < parts.size() && part == 0) return nullptr;
                if (part > 0 && part <= spares.size() && fits(spares[part - 1U]))
                    return std::move(spares[part - 1U]);
                // The constructor has changed, or is a stage's, whose parts are not counted.
                const auto spare = std::ranges::find_if(spares, fits);
                return spare != spares.end() ? std::move(*spare) : nullptr;
            });
        requireRoomFor(*loaded);
        if (stage_ != nullptr) loaded->requireIdsBelow(limit);
        if (i < parts.size()) loaded->part_ = part;
        link(*loaded.release(), true);
        if (stage_ != nullptr) last_->enter(*stage_);
    }
    fields.format().endList();
}

}  // namespace errant
