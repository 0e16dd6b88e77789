#include "support/common.hpp"

namespace {

using Journal = std::vector<std::string>;

struct Hurt {
    int points;
};

class Health : public Responsibility<Health> {
public:
    explicit Health(int start = 10) : points(start) {}
    void attached() override { agency().listen<&Health::onHurt>(*this); }
    void describe(Fields& fields) override { fields("points", points); }

    int points;

private:
    void onHurt(const Hurt& hurt) {
        points -= hurt.points;
        if (points <= 0) agency().remove<Health>();
    }
};

class Undying : public Health {};

template <StepPhase Phase, int Number = 0>
class Chore : public Responsibility<Chore<Phase, Number>> {
public:
    explicit Chore(std::function<void()> action) : action_(std::move(action)) {}
    void step(Seconds /*dt*/) override { action_(); }
    [[nodiscard]] StepPhase phase() const override { return Phase; }
    using Component::nap;
    using Component::setAsleep;

private:
    std::function<void()> action_;
};

template <int Number>
struct Trait : Responsibility<Trait<Number>> {
    int number = Number;
};

struct alignas(64) Bulky : Responsibility<Bulky> {
    std::array<char, 5000> bytes{};
};

TEST(Agency, HoldsOneComponentForEachResponsibility) {
    Agency agency;
    EXPECT_EQ(agency.find<Health>(), nullptr);
    agency.install<Health>(3);
    EXPECT_EQ(agency.find<Undying>(), nullptr);
    EXPECT_FALSE(agency.remove<Undying>());

    const Undying& successor = agency.install<Undying>();
    EXPECT_EQ(agency.find<Health>(), &successor);
    EXPECT_EQ(agency.components().size(), 1);
    EXPECT_TRUE(agency.remove<Health>());
    EXPECT_THAT(errorOf([&] { agency.get<Health>().points = 0; }), HasSubstr("Health"));
}

TEST(Agency, KeepsManyResponsibilitiesApart) {
    Agency agency;
    [&]<int... Numbers>(std::integer_sequence<int, Numbers...> /*numbers*/) {
        (agency.install<Trait<Numbers>>(), ...);
        EXPECT_TRUE(((agency.get<Trait<Numbers>>().number == Numbers) && ...));
    }(std::make_integer_sequence<int, 40>());
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(&agency.install<Bulky>()) % 64, 0);
}

TEST(Agency, AComponentMovesToAnotherWithItsStateAndItsListening) {
    Agency first;
    Agency second;
    first.install<Health>(7);
    second.adopt(first.take<Health>());
    first.emit(Hurt{1});
    second.emit(Hurt{2});
    EXPECT_EQ(second.get<Health>().points, 5);
    EXPECT_EQ(&second.get<Health>().agency(), &second);
}

TEST(Agency, AListenerMayRemoveItself) {
    Agency agency;
    agency.install<Health>(1);
    agency.emit(AlarmRang{"another type"});
    EXPECT_EQ(agency.get<Health>().points, 1);
    agency.emit(Hurt{1});
    agency.emit(Hurt{1});
    EXPECT_EQ(agency.find<Health>(), nullptr);
}

TEST(Agency, ADelegationFollowsWhatTheOtherHoldsAndEndsWithIt) {
    Playground playground;
    Sprite& rider = addSprite(playground, {});
    Sprite& mount = addSprite(playground, {});
    rider.agency().install<Health>(1);
    rider.agency().delegate<Health>(mount.agency());
    EXPECT_EQ(rider.agency().find<Health>(), nullptr);
    mount.agency().install<Health>(40);
    EXPECT_EQ(Handle(rider).find<Health>()->points, 40);
    EXPECT_THAT(errorOf([&] { mount.agency().delegate<Health>(rider.agency()); }),
                HasSubstr("come back"));

    TypeRegistry types = standardTypes();
    types.define<Health>("Health");
    const auto loaded = restoreSnapshot(takeSnapshot(playground, types), types);
    loaded->submorphs()[1]->agency().emit(Hurt{5});
    EXPECT_EQ(loaded->submorphs()[0]->agency().get<Health>().points, 35);

    mount.remove();
    EXPECT_EQ(rider.agency().find<Health>(), nullptr);
}

TEST(Agency, StepsByPhaseAndThenByAge) {
    Journal journal;
    Agency agency;
    agency.install<Chore<StepPhase::move>>([&] { journal.emplace_back("move"); });
    agency.install<Chore<StepPhase::perceive, 1>>([&] { journal.emplace_back("see"); });
    agency.install<Chore<StepPhase::perceive, 0>>([&] { journal.emplace_back("hear"); });
    agency.step(tickLength);
    EXPECT_THAT(journal, ElementsAre("see", "hear", "move"));
}

TEST(Agency, HasNoWorkUnlessAComponentStepsAndIsAwake) {
    Agency agency;
    agency.install<Health>();
    EXPECT_FALSE(agency.hasWork());
    auto& chore =
        agency.install<Chore<StepPhase::act>>([] { ADD_FAILURE() << "stepped in its sleep"; });
    EXPECT_TRUE(agency.hasWork());
    chore.setAsleep(true);
    EXPECT_FALSE(agency.hasWork());
    agency.step(tickLength);
}

TEST(Agency, PassesOverANappingComponentForJustThatManyWakingSteps) {
    Agency agency;
    int steps = 0;
    auto& chore = agency.install<Chore<StepPhase::act>>([&] { ++steps; });
    const auto stepsAfter = [&](int count) {
        for (int i = 0; i < count; ++i) agency.step(tickLength);
        return steps;
    };
    chore.nap(3);
    EXPECT_EQ(stepsAfter(2), 0);
    chore.setAsleep(true);
    EXPECT_EQ(stepsAfter(9), 0);
    chore.setAsleep(false);
    EXPECT_EQ(stepsAfter(1), 0);
    EXPECT_EQ(stepsAfter(1), 1);
    chore.nap(1'000'000);
    EXPECT_EQ(stepsAfter(16'002), 3);
}

TEST(Agency, StopsSteppingAtOnceWhenItsMorphIsRemoved) {
    Playground playground;
    Sprite& sprite = addSprite(playground, {});
    sprite.agency().install<Chore<StepPhase::decide>>([&] { sprite.remove(); });
    sprite.agency().install<Chore<StepPhase::act>>(
        [] { ADD_FAILURE() << "stepped after removal"; });
    playground.tick();
    EXPECT_EQ(playground.morphCount(), 0);
}

}  // namespace
