#pragma once

#include <errant/core/interned.hpp>
#include <errant/playground/sprite.hpp>

namespace errant {

/// On whom and where an effect falls.
struct Occasion {
    Playground& playground;
    /// Either may be null.
    Sprite* source = nullptr;
    Sprite* target = nullptr;
    Vec2 place{};
    /// The way that it was going, of length 1; or zero.
    Vec2 direction{};
    /// A factor on amounts and durations.
    double power = 1;
};

/// Something that a weapon, a potion, a missile, a death or a spell does. It keeps no state, so
/// many can share one.
class Effect : public Described {
public:
    /// At its chance. It does nothing to a target that is removed.
    void apply(const Occasion& occasion) const;
    /// For a tooltip: "poisons for 4 s".
    [[nodiscard]] virtual std::string inWords() const = 0;
    [[nodiscard]] double chance() const { return chance_; }
    /// From 0 to 1. At first 1.
    void setChance(double chance);
    /// An override lists its own fields first, so that a bare value goes to one of them.
    void describe(Fields& fields) override;

protected:
    virtual void takeHold(const Occasion& occasion) const = 0;

private:
    double chance_ = 1;
};

/// A list of effects. In content: `[{"Poison": 4}, {"Stun": {"seconds": 1, "chance": 0.3}}]`.
class Effects {
public:
    template <std::derived_from<Effect> E, class... Args>
    E& add(Args&&... args) {
        auto made = std::make_shared<E>(std::forward<Args>(args)...);
        List more = *effects_;
        more.push_back(made);
        effects_ = std::move(more);
        return *made;
    }
    /// A list of one.
    template <std::derived_from<Effect> E, class... Args>
    static Effects of(Args&&... args) {
        Effects effects;
        effects.add<E>(std::forward<Args>(args)...);
        return effects;
    }

    /// A copy with one more: `Effects::of<Pay>(5).then<Heal>(10)`.
    template <std::derived_from<Effect> E, class... Args>
    [[nodiscard]] Effects then(Args&&... args) const {
        Effects more = *this;
        more.add<E>(std::forward<Args>(args)...);
        return more;
    }

    [[nodiscard]] bool empty() const { return effects_->empty(); }
    void apply(const Occasion& occasion) const;
    /// All of them, with commas between.
    [[nodiscard]] std::string inWords() const;
    void describeValue(Fields& fields);

private:
    using List = std::vector<std::shared_ptr<Effect>>;

    Interned<List> effects_;
};

}  // namespace errant
