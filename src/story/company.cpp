#include <errant/behavior/missions.hpp>
#include <errant/behavior/quest.hpp>
#include <errant/combat/chronicle.hpp>
#include <errant/playground/perception.hpp>
#include <errant/story/company.hpp>
#include <errant/story/conversation.hpp>
#include <errant/turns/party.hpp>

namespace errant {

void joinCompany(Sprite& follower, Sprite& leader) {
    Playground& playground = follower.playground();
    follower.agency().remove<Attending>();
    follower.agency().remove<Quest>();
    follower.agency().ensure<Slayings>();
    if (follower.agency().find<Follower>() == nullptr) {
        const auto* own = follower.agency().find<Factions>();
        follower.agency().install<Follower>(own != nullptr ? own->names()
                                                           : std::vector<std::string>());
    }
    if (const auto* sides = leader.agency().find<Factions>()) {
        for (const std::string& name : std::vector(sides->names()))
            follower.agency().ensure<Factions>().join(name);
    }
    if (&leader != playground.hero()) {
        follower.agency().install<Follow>(leader);
        return;
    }
    Party::of(playground).add(follower);
    Chronicle::tell(playground,
                    {"{subject} joins you.", &follower, nullptr, 0, {}, News::Tone::good});
}

void leaveCompany(Sprite& follower) {
    if (&follower == follower.playground().hero()) return;
    if (auto* party = follower.playground().agency().find<Party>()) party->remove(follower);
    follower.agency().remove<Attending>();
    follower.agency().install<Wander>(2.0);
    const auto* before = follower.agency().find<Follower>();
    if (const auto* now = follower.agency().find<Factions>(); before != nullptr && now != nullptr)
        follower.agency().install<Factions>(before->factions(), now->foes());
    follower.agency().remove<Follower>();
}

bool isInCompany(const Sprite& sprite) {
    return sprite.agency().find<Follower>() != nullptr ||
           std::ranges::contains(Retinue::membersIn(sprite.playground()), &sprite);
}

int Slayings::count(std::string_view kind) const {
    const Catalog* content = playground().content().get();
    int total = 0;
    for (const auto& [id, slain] : counts_) {
        if (id == kind || (content != nullptr && content->isA(id, kind))) total += slain;
    }
    return total;
}

void Slayings::add(const Sprite& victim) {
    ++counts_[std::string(victim.templateId().empty() ? victim.name() : victim.templateId())];
    if (Perception::isCreature(victim)) ++creatures_;
}

void Slayings::onDeath(const Died& death) {
    if (death.killer != &sprite() || &death.victim == &sprite()) return;
    add(death.victim);
    Sprite* hero = playground().hero();
    if (hero != nullptr && hero != &sprite() &&
        std::ranges::contains(Retinue::membersIn(playground()), &sprite()))
        hero->agency().ensure<Slayings>().add(death.victim);
}

void Slayings::describe(Fields& fields) {
    fields.internal("counts", counts_);
    fields.internal("creatures", creatures_);
}

}  // namespace errant
