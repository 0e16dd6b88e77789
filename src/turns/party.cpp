#include <errant/behavior/missions.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/perception.hpp>
#include <errant/senses/player_view.hpp>
#include <errant/turns/orders.hpp>
#include <errant/turns/party.hpp>

namespace errant {

Party& Party::of(Playground& playground) {
    auto& party = playground.agency().ensure<Party>();
    if (Sprite* hero = playground.hero()) party.add(*hero);
    return party;
}

SpriteList Party::members() const {
    SpriteList all;
    for (const Member& each : members_) {
        if (each.sprite) all.push_back(each.sprite.get());
    }
    return all;
}

SpriteList Party::controlledIn(const Playground& playground) {
    if (playground.isAutoplaying()) return {};
    const auto* party = playground.agency().find<Party>();
    SpriteList all = membersIn(playground);
    // One that has thrown would never finish an order.
    std::erase_if(all, [&](const Sprite* each) {
        return !each->fault().empty() ||
               (party != nullptr && party->isTogether_ && each != playground.hero());
    });
    return all;
}

void Party::add(Sprite& member) {
    if (member.stage() != &playground())
        throw Error("a member of a party must be in its playground");
    if (std::ranges::contains(members_, Handle(member), &Member::sprite)) return;
    members_.push_back({member, &member == playground().hero() ? Role::leads : Role::none});
    member.agency().ensure<Comrade>();
}

void Party::remove(Sprite& member) {
    member.agency().remove<Comrade>();
    std::erase_if(members_,
                  [&](const Member& each) { return !each.sprite || each.sprite.get() == &member; });
    if (playground().hero() == &member && !members_.empty()) setLeader(*members_.front().sprite);
}

void Party::setLeader(Sprite& leader) {
    add(leader);
    Camera& camera = playground().camera();
    const Vec2 center = camera.center();
    playground().setHero(leader);
    camera.setCenter(center);
    camera.follow(leader);
}

// An order is not taken back, so a new role waits for its end.
void Party::giveRole(Member& member, Sprite& leader) const {
    Sprite& sprite = *member.sprite;
    const Role otherwise = isTogether_ ? Role::follows : Role::stands;
    const Role role = &sprite == &leader ? Role::leads : otherwise;
    if (Orders::isBusy(sprite) ||
        (role == member.role && (role != Role::follows || member.leader.get() == &leader)))
        return;
    member.role = role;
    member.leader = leader;
    Agency& agency = sprite.agency();
    if (role == Role::leads && playground().isAutoplaying()) return;
    agency.remove<Mission>();
    if (role == Role::leads) {
        agency.install<Steered>().setReason("you are at the keys");
    } else if (role == Role::follows) {
        Orders::give(sprite, Order::halt());
        agency.remove<Orders>();
        agency.install<Follow>(leader, 1.2).setReason("the party keeps together");
    } else {
        agency.install<Wait>(Seconds(1e9)).setReason("it has no orders");
    }
}

void Party::step(Seconds /*dt*/) {
    std::erase_if(members_, [&](const Member& each) {
        return !each.sprite || each.sprite->stage() != &playground();
    });
    const auto canLead = [](const Sprite* each) {
        return each != nullptr && each->fault().empty();
    };
    if (!canLead(playground().hero())) {
        const auto next = std::ranges::find_if(
            members_, canLead, [](const Member& each) { return each.sprite.get(); });
        if (next != members_.end()) setLeader(*next->sprite);
    }
    Sprite* leader = playground().hero();
    if (leader == nullptr) return;
    add(*leader);
    watchers_.clear();
    // NOLINTNEXTLINE(modernize-loop-convert): a task that ends may change the party
    for (std::size_t i = 0; i < members_.size(); ++i) {
        const Handle<Sprite> member = members_[i].sprite;
        if (!member) continue;
        watchers_.push_back(member);
        // They call to each other, so none is lost in the dark.
        if (auto* perception = member.find<Perception>();
            perception != nullptr && member.get() != leader)
            perception->learn(*leader, leader->place(), Percept::Source::told);
        giveRole(members_[i], *leader);
    }
    if (auto* view = agency().find<PlayerView>()) view->setWatchers(watchers_);
}

void Party::Member::describe(Fields& fields) {
    fields("sprite", sprite);
    fields("role", role);
    fields("leader", leader);
}

void Party::describe(Fields& fields) {
    fields("together", isTogether_);
    fields.internal("members", members_);
}

void JoinsParty::installed() {
    if (sprite().stage() != nullptr) Party::of(playground()).add(sprite());
}

void JoinsParty::step(Seconds /*dt*/) {
    Party::of(playground()).add(sprite());
    agency().remove<JoinsParty>();
}

void LeadCommand::applyTo(Playground& playground) {
    Party& party = Party::of(playground);
    if (leader_) party.setLeader(*leader_);
    party.setTogether(together_);
}

void LeadCommand::describe(Fields& fields) {
    fields("leader", leader_);
    fields("together", together_);
}

}  // namespace errant
