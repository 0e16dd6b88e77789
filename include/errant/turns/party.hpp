#pragma once

#include <errant/playground/playground_component.hpp>

namespace errant {

/// The characters that the player controls. The leader is the playground's hero. In real time the
/// keys steer it, and by turns each member that does not follow is asked for an order.
class Party : public Retinue {
public:
    /// The playground's, which is installed if it has none, and holds the hero.
    static Party& of(Playground& playground);
    /// Those of `membersIn` that the player gives orders to. None, while it autoplays.
    static SpriteList controlledIn(const Playground& playground);

    /// It does nothing if the sprite is a member already.
    void add(Sprite& member);
    /// It goes on with whatever it was doing. If it led, the next member does.
    void remove(Sprite& member);
    /// It is added if need be. The camera glides to it.
    void setLeader(Sprite& leader);

    /// At first true: the others follow the leader.
    [[nodiscard]] bool isTogether() const { return isTogether_; }
    void setTogether(bool together) { isTogether_ = together; }

    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    enum class Role : std::uint8_t { none, leads, follows, stands };

    struct Member {
        Handle<Sprite> sprite;
        /// The last that it was given, and whom it was to follow.
        Role role = Role::none;
        Handle<Sprite> leader{};

        void describe(Fields& fields);
    };

    [[nodiscard]] SpriteList members() const override;
    void giveRole(Member& member, Sprite& leader) const;

    std::vector<Member> members_;
    bool isTogether_ = true;
    /// Filled at each step, and kept only for its memory.
    std::vector<Handle<Sprite>> watchers_;
};

/// Has its sprite join the party, once that is in a playground. In content it is "Companion".
class JoinsParty : public Responsibility<JoinsParty, SpriteComponent> {
public:
    void installed() override;
    void step(Seconds dt) override;
};

/// For the interface: chooses the leader, and whether the others follow.
class LeadCommand : public Command {
public:
    LeadCommand() = default;
    LeadCommand(Sprite& leader, bool together) : leader_(leader), together_(together) {}

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> leader_;
    bool together_ = true;
};

}  // namespace errant
