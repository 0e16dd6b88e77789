#include <errant/ambience/sounds.hpp>

namespace errant {

Sounds& Sounds::set(const std::string& name, SoundEffect effect) {
    Table table = *table_;
    table.effects[name] = std::move(effect);
    table_ = std::move(table);
    return *this;
}

const SoundEffect* Sounds::find(std::string_view name) const {
    const auto found = table_->effects.find(name);
    return found != table_->effects.end() ? &found->second : nullptr;
}

// In content each usual name is a field too, so that a misspelt one is found. Null is silence.
void Sounds::Table::describe(Fields& fields) {
    const auto before = fields.inContent() ? std::exchange(effects, {}) : decltype(effects)();
    fields.minor("named", effects);
    if (!fields.inContent()) return;
    for (const std::string_view name : usualNames) {
        std::optional<SoundEffect> effect;
        if (!fields.minor(name, effect)) continue;
        fields.require(!effect || effect->range <= earshot || (name != "step" && name != "hum"),
                       "the range of a step or a hum is 30 m at most");
        effects[std::string(name)] = effect.value_or(SoundEffect{.volume = 0});
    }
    effects.insert(before.begin(), before.end());
}

}  // namespace errant
