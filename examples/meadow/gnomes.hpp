#pragma once

#include "walker.hpp"

/// The player can pick one up with the mouse, and drop it on the ground or in the larder.
class Mushroom : public errant::Sprite {
public:
    void justAdded() override;
    [[nodiscard]] bool wantsGrab() const override;
    void handleEvent(const errant::Event& event) override;
};

/// Grows mushrooms in the open ground about it, whenever there are few.
class Mycelium : public errant::Morph {
public:
    static void sprout(errant::Playground& playground);

    void justAdded() override { setAlarm("sprout", errant::Seconds(3)); }
    void onAlarm(std::string_view name) override;
};

/// Holds mushrooms, as its submorphs. A while after it is full, the gnomes eat them all.
class Larder : public errant::Sprite {
public:
    static constexpr int capacity = 24;

    [[nodiscard]] int stock() const;

    void justAdded() override { setAlarm("count", errant::Seconds(1)); }
    void onAlarm(std::string_view name) override;
    [[nodiscard]] bool wantsDropOf(const errant::Morph& morph) const override {
        return morph.name() == "mushroom";
    }
};

/// Gives an idle gnome the quest to stock the larder or, if that is full, an evening stroll.
class Housekeeping : public errant::Responsibility<Housekeeping, errant::SpriteComponent> {
public:
    explicit Housekeeping(errant::Handle<Larder> larder = {}) : larder_(larder) {}

    void attached() override { agency().listen<&Housekeeping::onIdle>(*this); }
    void describe(errant::Fields& fields) override { fields("larder", larder_); }

private:
    void onIdle(const errant::BecameIdle& signal);

    errant::Handle<Larder> larder_;
};

class Gnome : public Walker {
public:
    void drawOn(errant::Canvas& canvas) const override;
};
