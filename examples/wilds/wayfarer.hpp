#pragma once

#include <errant/errant.hpp>

/// Picks the mushrooms that it passes, builds cairns, and scrambles out of lava and pits.
class Wayfarer : public errant::Responsibility<Wayfarer, errant::SpriteComponent> {
public:
    int mushrooms = 0;
    double walked = 0;
    /// Most are suspended, and their handles still know where.
    std::vector<errant::Handle<errant::Sprite>> cairns;

    void attached() override { agency().listen<&Wayfarer::onPeril>(*this); }
    void step(errant::Seconds dt) override;
    void describe(errant::Fields& fields) override;

private:
    void onPeril(const errant::Perishing& signal);

    errant::Vec2 safePlace_;
};

/// Walks east for ever, a leg at a time, and bears off when a leg fails.
class Trek : public errant::Mission {
public:
    [[nodiscard]] std::string doing() const override { return "trekking east"; }
    void describe(errant::Fields& fields) override;

protected:
    void next() override;
    void activityFailed(const errant::Activity& /*activity*/) override { failures_ += 2; }

private:
    int failures_ = 0;
};
