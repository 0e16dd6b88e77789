#pragma once

#include <errant/playground/perception.hpp>

namespace errant {

struct Viewpoint;

/// The signal that an agent's agency gets when it begins to perceive a creature.
struct Noticed {
    Percept percept;
};

/// Keeps where things were last perceived. Six times a second it looks about with the sprite's
/// `Sight`, and it looks again whenever a mission asks. In content it is "Memory".
class SenseMemory : public Perception {
public:
    /// How many things it takes in at a glance: foes first, and then the nearest.
    static constexpr std::size_t attention = 48;

    /// It forgets what it has not perceived for `span`.
    explicit SenseMemory(Seconds span = Seconds(30)) : span_(toSeconds(toTicks(span))) {}

    /// Unless the sprite has a perception already.
    static void ensureIn(Sprite& sprite);

    [[nodiscard]] std::vector<Percept> percepts() const override;
    [[nodiscard]] bool seesPlace(Vec2 place) const override;
    void learn(Sprite& other, Vec2 place, Percept::Source source) override;

    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::perceive; }
    void describe(Fields& fields) override;

protected:
    std::optional<Percept> lookFor(Sprite& other) override;

private:
    struct Entry {
        Percept percept;
        bool wasNoticed = false;

        void describe(Fields& fields);
    };

    [[nodiscard]] bool sees(const Viewpoint& point) const;
    Entry* find(const Sprite& other);
    void lookAbout();
    void update(Percept& percept) const;

    Seconds span_;
    std::vector<Entry> entries_;
    /// Ticks to the next look; 0 before the first.
    std::uint8_t lookIn_ = 0;
};

}  // namespace errant
