// Soldiers of 25 components make the trips of `crowd`, and fight whatever foe they see on the way.
// The two sides start in the squares of a chessboard. Each who falls is replaced.

#include "crowd.hpp"

#include <errant/combat.hpp>

#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

#include <fstream>

using namespace errant;
using namespace bench;

namespace {

constexpr double square = 30;

class Campaign : public Fight {
public:
    Campaign(const Trip& trip, std::uint32_t number) : Fight(6), trip_(trip), number_(number) {}

    [[nodiscard]] std::uint32_t number() const { return number_; }

private:
    void carryOn() override {
        if (sprite().place().distanceTo(trip_[leg_]) <= arrivalRange + 0.01) leg_ = 1 - leg_;
        travel(trip_[leg_], {.within = arrivalRange});
    }

    const Trip& trip_;
    std::uint32_t number_;
    std::uint32_t leg_ = 1;
};

class Casualties : public Responsibility<Casualties> {
public:
    int hits = 0;
    int blocks = 0;
    int deaths = 0;
    std::vector<std::uint32_t> vacancies;

    void attached() override {
        agency().listen<&Casualties::onHurt>(*this);
        agency().listen<&Casualties::onBlock>(*this);
        agency().listen<&Casualties::onDeath>(*this);
    }

private:
    void onHurt(const Hurt& /*signal*/) { ++hits; }
    void onBlock(const Blocked& /*signal*/) { ++blocks; }
    void onDeath(const Died& death) {
        ++deaths;
        const Task* mission = death.victim.agency().find<Mission>();
        if (!mission->suspended().empty()) mission = mission->suspended().front();
        vacancies.push_back(dynamic_cast<const Campaign&>(*mission).number());
    }
};

struct Memory {
    double resident = 0;
    /// Less what waits in the pools, which grow 2 MB at a time and keep what a peak has left.
    double inUse = 0;

    // What has been freed is given back first, so that using that again shows.
    static Memory now() {
        malloc_trim(0);
        double pages = 0;
        std::ifstream("/proc/self/statm") >> pages >> pages;
        const double bytes = pages * static_cast<double>(sysconf(_SC_PAGESIZE));
        return {bytes, bytes - static_cast<double>(detail::sparePooledBytes())};
    }
};

class Armies {
public:
    Armies(const NavMap& map, std::vector<Trip> trips) : trips_(std::move(trips)) {
        plant(playground_, map);
        Sprite& sample = enlist(0);
        Cartographer::of(playground_).meshFor(sample).prepare(map.bounds);
        before_ = Memory::now();
        for (std::uint32_t i = 1; i < trips_.size(); ++i) enlist(i);
        // Until all have their paths, and the first have fallen.
        for (int i = 0; i < 8 * ticksPerSecond; ++i) tick();
    }

    void tick() {
        playground_.tick();
        for (const std::uint32_t number : std::exchange(casualties_.vacancies, {})) enlist(number);
    }

    /// All that the process has gained since before they were enlisted, for each.
    [[nodiscard]] std::string memoryInWords() const {
        const Memory now = Memory::now();
        const auto count = static_cast<double>(trips_.size());
        return fmt::format("{:.0f} bytes each in use, {:.0f} resident",
                           (now.inUse - before_.inUse) / count,
                           (now.resident - before_.resident) / count);
    }

    [[nodiscard]] std::string inWords() const {
        double fighting = 0;
        double travelling = 0;
        double components = 0;
        for (const Morph* each : playground_.submorphs()) {
            if (each->agency().find<Vitality>() == nullptr) continue;
            const auto* fight = each->agency().find<Fight>();
            fighting += fight != nullptr && fight->quarry() != nullptr ? 1 : 0;
            travelling += each->agency().find<Journey>() != nullptr ? 1 : 0;
            components += static_cast<double>(each->agency().components().size());
        }
        const auto count = static_cast<double>(trips_.size());
        return fmt::format(
            "{:.1f} components; {:.0f}% have a quarry, {:.0f}% travel; {} hits, {} blocks, {} "
            "deaths",
            components / count, 100 * fighting / count, 100 * travelling / count, casualties_.hits,
            casualties_.blocks, casualties_.deaths);
    }

private:
    Sprite& enlist(std::uint32_t number) {
        const Trip& trip = trips_[number];
        const bool isRed =
            (static_cast<int>(trip[0].x / square) + static_cast<int>(trip[0].y / square)) % 2 == 0;
        auto& soldier = playground_.add<Sprite>();
        soldier.setShape(shape_);
        soldier.setPosition(trip[0]);
        Agency& agency = soldier.agency();
        agency.install<Speed>(agentSpeed);
        agency.install<CrowdMember>();
        agency.install<Factions>(std::vector<std::string>{isRed ? "red" : "blue"},
                                 std::vector<std::string>{isRed ? "blue" : "red"});
        agency.install<Attention>();
        agency.install<Sight>(Sight::Options{.range = 8});
        agency.install<HitPoints>(14);
        agency.install<HitPointRecovery>(5s);
        agency.install<Weapon>(number % 2 == 0 ? Weapon::Traits()
                                               : Weapon::Traits{.arc = {}, .thrust = 0.6});
        agency.install<CausesDamage>(Dice("1d6"), "slashing");
        agency.install<Armor>(Armor::shield(Angle::degrees(100), 2s));
        agency.install<HurtBoxes>(std::vector{HurtBoxes::Box{shape_}});
        agency.install<Modifiers>(std::vector{Modifiers::Entry{Modifiers::Stat::toHit, -1}});
        agency.install<Morale>(0.15);
        agency.install<Tracking>(Tracking::Skill::poor);
        agency.install<Gendered>(number % 2 == 0 ? Gender::female : Gender::male);
        agency.install<Aligned>(Aligned::Leaning::lawful);
        agency.install<JourneyMonitor>();
        agency.install<Rarity>();
        agency.install<MinimumLevel>(1);
        agency.install<CanLeaveCorpse>(CanLeaveCorpse::Traits{.percent = 15, .lasts = 5s});
        agency.install<Campaign>(trip, number);
        return soldier;
    }

    std::vector<Trip> trips_;
    ConvexPolygon shape_ = ConvexPolygon::regular(8, agentRadius);
    Playground playground_;
    Casualties& casualties_ = playground_.agency().install<Casualties>();
    Memory before_;
};

Side sideOf(Armies& armies, int runs = 1) {
    return {[&armies, runs] {
        for (int i = 0; i < runs * ticksARun; ++i) armies.tick();
    }};
}

}  // namespace

void bench::horde(const Report& report) {
    const NavMap forest = forestMap();
    const NavMap map = cornerOf(forest, 10'000);
    const std::vector<Trip> trips = tripsOn(map, 10'000);
    Armies armies(map, trips);
    std::string memory = armies.memoryInWords();
    Result result =
        compare({.name = "10k", .peer = "Detour", .goal = 2, .unit = "tick", .units = ticksARun},
                24, sideOf(armies), detourCrowdSide(map, trips));
    result.check = memory + "; " + armies.inWords();
    report(result);

    const NavMap wide = cornerOf(forest, 100'000);
    Armies host(wide, tripsOn(wide, 100'000));
    memory = host.memoryInWords();
    result = compare(
        {.name = "100k", .peer = "10 x 10k", .goal = 0.4, .unit = "tick", .units = ticksARun}, 4,
        sideOf(host), sideOf(armies, 10));
    result.check = memory + "; " + host.inWords();
    report(result);
}
