#pragma once

#include <errant/core/template_id.hpp>
#include <errant/motion/passage.hpp>

namespace errant {

/// Makes its sprite stairs or a portal: when the hero steps onto it, that and its party go
/// elsewhere. Paths go round it, unless they lead to it. In content it is "Portal".
class LevelPortal : public Passage {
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
        /// If false, stepping on it does nothing.
        bool isAutomatic = true;
    };

    LevelPortal() = default;
    explicit LevelPortal(Options options) : options_(std::move(options)) {}

    [[nodiscard]] bool leadsBack() const { return options_.to.empty() && !options_.at; }
    /// Where it leads, if anywhere. That makes its level, the first time.
    [[nodiscard]] std::optional<Vec2> destination();
    /// Takes any sprite through, and with the hero its party.
    bool send(Sprite& traveller) override;
    /// Makes its level now, if it has not been, and wakes all of that once, with the levels below
    /// it, so that what is in them can be known of.
    void explore();
    /// Where to go from `from` to get nearer to `goal`: to that, if they are on one level, and else
    /// to the portal that leads up or down towards it.
    static Vec2 wayTowards(const Playground& playground, Vec2 from, Vec2 goal);
    /// How many levels down a place is: 0 outside them all.
    static int depthAt(const Playground& playground, Vec2 place);

    void installed() override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Options options_;
    /// Of its level, from its first use on, so that it may be moved.
    std::optional<std::uint64_t> key_;
};

}  // namespace errant
