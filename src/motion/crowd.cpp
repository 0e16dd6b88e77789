#include "motion/crowd_forces.hpp"

#include <errant/motion/crowd.hpp>
#include <errant/playground/deep_loop.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

// A cache: it is those sprites whose component says that they are enrolled, oldest first.
struct CrowdSteering::Roll {
    void settle(Playground& playground) {
        if (!std::exchange(isComplete, true)) {
            playground.forEachWithin([&](Morph& morph) {
                if (auto* sprite = dynamic_cast<Sprite*>(&morph);
                    sprite != nullptr && sprite->agency().find<CrowdMember>() != nullptr)
                    newcomers.emplace_back(*sprite);
            });
        }
        if (newcomers.empty()) return;
        const auto isOlder = [](const Handle<Sprite>& a, const Handle<Sprite>& b) {
            return a->id() < b->id();
        };
        for (auto* list : {&sprites, &newcomers})
            std::erase_if(*list, [&](const Handle<Sprite>& each) {
                return !each || each->stage() != &playground;
            });
        std::ranges::sort(newcomers, isOlder);
        const auto middle = sprites.insert(sprites.end(), newcomers.begin(), newcomers.end());
        std::ranges::inplace_merge(sprites, middle, isOlder);
        newcomers = std::vector<Handle<Sprite>>();
    }

    void gather(const Playground& playground) {
        walkers.clear();
        members.clear();
        const Sprite* last = nullptr;
        std::size_t kept = 0;
        for (std::size_t i = 0; i < sprites.size(); ++i) {
            if (i + 8 < sprites.size()) prefetch(sprites[i + 8]);
            const Sprite* sprite = sprites[i].get();
            CrowdMember* member = CrowdMember::ifMember(sprites[i].find<CollisionEngine>());
            if (member == nullptr || !member->isEnrolled_ || sprite->stage() != &playground ||
                std::exchange(last, sprite) == sprite)
                continue;
            sprites[kept++] = sprites[i];
            const Vec2 wish = std::exchange(member->wish_, {});
            const HeightRange heights = sprite->heightRange();
            members.push_back(member);
            walkers.push_back(
                {sprite->place(), static_cast<float>(wish.x), static_cast<float>(wish.y),
                 static_cast<float>(sprite->outerRadius()), static_cast<float>(member->impatience_),
                 static_cast<float>(heights.bottom), static_cast<float>(heights.top)});
        }
        sprites.resize(kept);
    }

    static void prefetch(const Handle<Sprite>& handle) {
        const Sprite* sprite = handle.get();
        if (sprite == nullptr) return;
        __builtin_prefetch(sprite);
        __builtin_prefetch(&sprite->shape());
        __builtin_prefetch(&sprite->placement().axis);
        __builtin_prefetch(handle.find<CollisionEngine>());
    }

    bool isComplete = false;
    std::vector<Handle<Sprite>> sprites;
    std::vector<Handle<Sprite>> newcomers;
    std::vector<CrowdMember*> members;
    std::vector<crowd::Walker> walkers;
    crowd::ForceField field;
};

CrowdSteering::CrowdSteering() : roll_(std::make_unique<Roll>()) {}
CrowdSteering::~CrowdSteering() = default;

void CrowdSteering::step(Seconds /*dt*/) {
    constexpr double faintestPush = 1e-3;
    auto* playground = agency().host<Playground>();
    if (playground == nullptr)
        throw Error("CrowdSteering must be installed in a playground's agency");
    roll_->settle(*playground);
    roll_->gather(*playground);
    roll_->field.solve(roll_->walkers);
    for (std::size_t i = 0; i < roll_->walkers.size(); ++i) {
        const crowd::Force& force = roll_->field.forceOn(i);
        const crowd::Walker& walker = roll_->walkers[i];
        CrowdMember& member = *roll_->members[i];
        member.steeredIn_ = playground->now();
        member.push_ = {force.pushX, force.pushY};
        member.swerve_ = {force.swerveX, force.swerveY};
        member.pace_ = force.pace;
        member.radius_ = walker.radius;
        if (!walker.moves() && member.push().length() > faintestPush)
            member.agency().ensure<DeepLoop>().move({});
    }
}

void CrowdSteering::describe(Fields& fields) {
    if (fields.inContent()) throw Error("it belongs to a playground, and not to a sprite");
}

void CrowdMember::attached() { agency().listen<&CrowdMember::enrolAgain>(*this); }

void CrowdMember::step(Seconds /*dt*/) {
    isEnrolled_ = true;
    agency().ensure<DeepLoop>();
    playground().agency().ensure<CrowdSteering>().roll_->newcomers.emplace_back(sprite());
    setAsleep(true);
}

MoveResult CrowdMember::resolve(const Sprite& mover, Vec2 offset) {
    // Anything longer is a mission that asks how far it could get.
    constexpr double longestStride = 0.5;
    const Playground& playground = mover.playground();
    const double stride = offset.length();
    if (steeredIn_ == playground.now() && playground.isTicking() && stride <= longestStride) {
        const Vec2 swerve = Vec2{double{swerve_[0]}, double{swerve_[1]}}.limited(1.2);
        offset = (offset * double{pace_} + swerve * stride).limited(stride) + push();
    }
    return PathFollower::resolve(mover, offset);
}

void CrowdMember::noteMove(Vec2 wanted, const MoveResult& result) {
    constexpr double ticksToLosePatience = 6 * ticksPerSecond;
    const bool isHeldUp = result.offset.dot(wanted) < 0.35 * wanted.lengthSquared();
    impatience_ = std::clamp(impatience_ + (isHeldUp ? 1 : -0.5) / ticksToLosePatience, 0.0, 1.0);
    wish_ += wanted;
    push_ = {};
}

bool CrowdMember::heeds(const Sprite& loose) const {
    return loose.agency().find<CrowdMember>() == nullptr;
}

void CrowdMember::describe(Fields& fields) {
    fields.internal("wish", wish_);
    fields.internal("impatience", impatience_);
    fields.internal("isEnrolled", isEnrolled_);
}

}  // namespace errant
