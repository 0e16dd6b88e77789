#include "regions/fingerprint.hpp"

#include "core/walk_through.hpp"

#include <errant/behavior/missions.hpp>
#include <errant/motion/footing.hpp>
#include <errant/motion/journey.hpp>
#include <errant/playground/perception.hpp>
#include <errant/regions/region_map.hpp>
#include <errant/senses/hearing.hpp>

namespace errant {
namespace {

class Fingerprinter final : public Format {
public:
    explicit Fingerprinter(const TypeRegistry& types) : Format(Purpose::hash), types_(types) {}

    void forgiveTheLifeOf(Morph& morph) {
        Agency& agency = morph.agency();
        const auto* engine = agency.find<CollisionEngine>();
        const auto* wander = agency.find<Wander>();
        // These install themselves when they are needed.
        const bool isUsual = engine != nullptr && typeid(*engine) == typeid(Sliding);
        ignored_ = {agency.find<DeepLoop>(), isUsual ? engine : nullptr,
                    wander != nullptr ? agency.find<Activity>() : agency.find<Idle>(),
                    wander != nullptr ? agency.find<CurrentDestination>() : nullptr};
        counted_ = {engine,
                    wander,
                    agency.find<Perception>(),
                    agency.find<Footsteps>(),
                    agency.find<Wait>(),
                    wander != nullptr ? agency.find<Footing>() : nullptr};
        if (wander == nullptr) return;
        skipped_ = {"position", "heading", "elevation"};
        add(std::bit_cast<std::uint64_t>(wander->radius()));
    }

    std::uint64_t of(Described& object) {
        Fields(*this).write(object);
        return mixBits(sum_, classes_);
    }

    bool field(std::string_view name) override {
        if (mutedAt_ != 0) return false;
        // Which components sleep follows from the rest of their state.
        if (levels_.back().wasComponents && (name == "asleep" || name == "naps")) return false;
        levels_.back().wasComponents = name == "components";
        // The first of each name is the base class's.
        if (auto* found = std::ranges::find(skipped_, name);
            levels_.size() == 1 && found != skipped_.end()) {
            *found = {};
            return false;
        }
        add(name.size());
        return true;
    }
    void value(bool& value) override { add(value ? 1 : 0); }
    void value(std::int64_t& value) override { add(static_cast<std::uint64_t>(value)); }
    void value(std::uint64_t& value) override { add(value); }
    void value(double& value) override {
        add(std::isnan(value) ? 1 : std::bit_cast<std::uint64_t>(value));
    }
    void value(std::string& value) override { add(hashOf(value)); }
    void color(std::uint32_t& rgba) override { add(rgba); }
    bool present(bool isPresent) override {
        add(isPresent ? 1 : 0);
        return isPresent;
    }
    void beginRecord() override { levels_.emplace_back(); }
    void endRecord() override {
        if (mutedAt_ == 0) add(2);
        if (mutedAt_ == levels_.size()) mutedAt_ = 0;
        levels_.pop_back();
    }
    std::size_t beginList(std::size_t size) override { return size; }
    void endList() override { add(3); }
    void writeClass(const Described& object) override {
        if (std::ranges::contains(ignored_, &object)) {
            mutedAt_ = levels_.size();
            return;
        }
        const std::uint64_t name = hashOf(types_.nameOf(object));
        if (!std::ranges::contains(counted_, &object)) return add(name);
        // In no order, since an interruption changes that.
        classes_ += name;
        mutedAt_ = levels_.size();
    }
    void shared(std::uint64_t digest, std::shared_ptr<const void>& /*value*/,
                SharedValue /*describe*/) override {
        add(digest);
    }

private:
    struct Level {
        bool wasComponents = false;
    };

    static std::uint64_t hashOf(std::string_view text) { return Random(0, text).bits(); }
    void add(std::uint64_t bits) { sum_ = mixBits(sum_, bits); }

    const TypeRegistry& types_;
    std::array<const Described*, 4> ignored_{};
    /// Only their classes count.
    std::array<const Described*, 6> counted_{};
    std::array<std::string_view, 3> skipped_{};
    detail::PooledVector<Level> levels_;
    std::size_t mutedAt_ = 0;
    std::uint64_t sum_ = 0;
    std::uint64_t classes_ = 0;
};

class LinkFinder final : public WalkThrough {
public:
    explicit LinkFinder(const std::function<void(Entity& target)>& found)
        : WalkThrough(Purpose::hash), found_(found) {}

    void search(Morph& morph) {
        Fields fields(*this);
        // A plain sprite has no handle but in its agency, and most sprites are plain.
        if (typeid(morph) != typeid(Sprite) && !detail::isKindOf<RegionMap>(morph) &&
            morph.stage() != &morph)
            return morph.describe(fields);
        morph.agency().describe(fields);
        for (Morph* each = morph.firstSubmorph(); each != nullptr && morph.stage() != &morph;
             each = each->nextSibling())
            search(*each);
    }

    void beginRecord() override { holders_.push_back(holders_.back()); }
    void endRecord() override { holders_.pop_back(); }
    void shared(std::uint64_t /*digest*/, std::shared_ptr<const void>& /*value*/,
                SharedValue /*describe*/) override {}
    void writeClass(const Described& object) override { holders_.back() = &object; }
    void link(detail::Row& row, LinkTest /*accepts*/) override {
        if (row.current() && row.entity() != nullptr &&
            dynamic_cast<const DeepLoop*>(holders_.back()) == nullptr &&
            dynamic_cast<const Perception*>(holders_.back()) == nullptr)
            found_(*row.entity());
    }

private:
    const std::function<void(Entity& target)>& found_;
    /// The innermost object, for each record that is open.
    detail::PooledVector<const Described*> holders_{nullptr};
};

}  // namespace

std::uint64_t fingerprintOf(Component& component, const TypeRegistry& types) {
    return Fingerprinter(types).of(component);
}

std::uint64_t fingerprintOf(Morph& morph, const TypeRegistry& types) {
    Fingerprinter fingerprinter(types);
    fingerprinter.forgiveTheLifeOf(morph);
    return fingerprinter.of(morph);
}

void forEachLinkFrom(Morph& morph, const std::function<void(Entity& target)>& found) {
    LinkFinder(found).search(morph);
}

}  // namespace errant
