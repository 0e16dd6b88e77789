#pragma once

#include <errant/combat/missions.hpp>
#include <errant/story/target.hpp>

#include <set>

namespace errant {

/// Goes to where it believes a target to be, through portals if need be, and fights the foes that
/// it meets. With no idea where, it asks those about it, and pays a merchant who knows. It
/// succeeds when it has done its deed, fought or gone some way, so that its quest can think again.
class Seek : public Fight {
public:
    enum class Deed : std::uint8_t {
        reach,
        /// From the ground or a container; by buying it; or else by force, from a foe or if no
        /// other will do.
        take,
        defeat,
    };

    Seek() : Fight(6) {}
    explicit Seek(Target target, Deed deed = Deed::reach)
        : Fight(6), target_(std::move(target)), deed_(deed) {}
    /// One that only asks about, until it knows a fact of that topic.
    explicit Seek(const Fact& wanted) : Fight(6), topic_(wanted.topic) {}

    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Sprite* chooseQuarry() override;
    void carryOn() override;
    void activityFailed(const Activity& activity) override;
    [[nodiscard]] std::string doingAtPeace() const override;

    [[nodiscard]] std::optional<Target::Lead> findLead() const;
    [[nodiscard]] bool isBeside(const Sprite& other) const;
    void makeFor(Vec2 place, double within);
    void roam(double distance);
    void askAbout();
    void ask(Sprite& informant);
    void take(Sprite& thing);

    Target target_;
    Deed deed_ = Deed::reach;
    std::string topic_;
    /// One who holds the target, and will not part with it.
    Handle<Sprite> obstinate_;
    Handle<Sprite> informant_;
    std::set<EntityId> asked_;
    /// Where it is heading.
    Vec2 aim_;
    std::uint8_t legs_ = 0;
    bool wasThwarted_ = false;
    /// It could not take the thing, and pauses before it fails.
    bool isBalked_ = false;
    bool hasFought_ = false;
};

}  // namespace errant
