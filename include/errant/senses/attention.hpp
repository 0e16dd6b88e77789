#pragma once

#include <errant/playground/perception.hpp>

namespace errant {

/// A perception for armies. It keeps just one thing in mind, and looks only when a mission asks, at
/// most four times a second for the same thing. It never signals `Noticed`.
class Attention : public Perception {
public:
    [[nodiscard]] std::vector<Percept> percepts() const override;
    [[nodiscard]] bool seesPlace(Vec2 place) const override;
    void learn(Sprite& other, Vec2 place, Percept::Source source) override;
    void describe(Fields& fields) override { fields.internal("percept", percept_); }

protected:
    std::optional<Percept> lookFor(Sprite& other) override;

private:
    [[nodiscard]] bool isFresh() const;

    Percept percept_;
};

}  // namespace errant
