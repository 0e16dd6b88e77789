#pragma once

#include <errant/story.hpp>

/// Keeps one of the inn's regulars busy with errands of its own: it stands another a drink, or
/// passes the time with someone, and then goes back to its corner.
class Patronage : public errant::Responsibility<Patronage, errant::SpriteComponent> {
public:
    void attached() override;
    void installed() override;
    void describe(errant::Fields& fields) override;

private:
    void onIdle(const errant::BecameIdle& idle);
    void onAlarm(const errant::AlarmRang& alarm) const;

    errant::Vec2 corner_;
    bool hasRested_ = true;
};
