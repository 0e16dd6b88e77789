#pragma once

#include <errant/story.hpp>

/// The hero's own rules: it flies by its cloak, leaves its pony above ground, sees only so far
/// below, grows hardier with each errand, and by winning brings the dawn.
class Wayfaring : public errant::Responsibility<Wayfaring, errant::SpriteComponent> {
public:
    static constexpr const char* action = "fly or dismount";

    static bool hasCloakOn(const errant::Sprite& hero);

    void attached() override;
    void step(errant::Seconds dt) override;
    void describe(errant::Fields& fields) override { fields.internal("barrowView", barrowView_); }

private:
    void flyOrDismount() const;
    void gatherParty() const;
    void onPorted(const errant::Ported& ported);
    void onErrand(const errant::ErrandEnded& end) const;

    /// What it has seen below, while it is above.
    std::unique_ptr<errant::PlayerView> barrowView_;
};

/// Flight, for as long as it lasts.
class Soaring : public errant::SpeedFactor {
public:
    Soaring() { setTimeLeft(errant::Seconds(14)); }

    [[nodiscard]] double factor() const override { return 2.6; }
    [[nodiscard]] std::string inWords() const override { return "in flight"; }
    void installed() override;
    void uninstalled(errant::Component* successor) override;
    void describe(errant::Fields& fields) override;

private:
    errant::Handle<errant::Sprite> wings_;
};

class Winded : public errant::Responsibility<Winded, errant::TimedComponent> {
public:
    Winded() { setTimeLeft(errant::Seconds(7)); }

    [[nodiscard]] std::string inWords() const override { return "winded"; }
};
