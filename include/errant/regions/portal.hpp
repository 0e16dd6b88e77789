#pragma once

#include <errant/core/template_id.hpp>
#include <errant/playground/sprite_component.hpp>

namespace errant {

/// The signal that the agency of each who has gone through a portal gets, once it is there.
struct Ported {
    Vec2 from;
    /// How many levels down it now is.
    int depth;
};

/// Makes its sprite stairs or a portal: when the hero steps onto it, that and its party go
/// elsewhere. Paths go round it, unless they lead to it. In content it is "Portal".
class LevelPortal : public Responsibility<LevelPortal, SpriteComponent> {
public:
    /// With neither `to` nor `at`, it leads back to where the hero entered this level from.
    struct Options {
        /// A map, which is spawned far away on first use, and then keeps its state. One arrives at
        /// a portal in it that leads back, or else at its entrance.
        TemplateId to{};
        /// Whether all portals to that map lead to one level. Else each has its own.
        bool isShared = false;
        /// Or a place in the playground.
        std::optional<Vec2> at{};
        /// If false, only `send` uses it.
        bool isAutomatic = true;
    };

    LevelPortal() = default;
    explicit LevelPortal(Options options) : options_(std::move(options)) {}

    [[nodiscard]] bool leadsBack() const { return options_.to.empty() && !options_.at; }
    /// Takes any sprite through, and with the hero its party. False if it leads nowhere.
    bool send(Sprite& traveller);
    /// How many levels down a place is: 0 outside them all.
    static int depthAt(const Playground& playground, Vec2 place);

    void installed() override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    [[nodiscard]] std::optional<Vec2> destination() const;

    Options options_;
};

}  // namespace errant
