#include "orders.hpp"

using namespace errant;

void March::next() {
    if (std::exchange(hasSetOut_, true)) return succeed();
    travel(post_, {.within = 1.5});
}

void March::describe(Fields& fields) {
    Mission::describe(fields);
    fields("post", post_);
    fields("hasSetOut", hasSetOut_);
}

void sendArmy(Playground& playground, std::string_view soldier, Vec2 center) {
    std::vector<Sprite*> army;
    Vec2 sum;
    for (Morph* each : playground.submorphs()) {
        auto* sprite = dynamic_cast<Sprite*>(each);
        if (sprite == nullptr || !sprite->isA(soldier)) continue;
        army.push_back(sprite);
        sum += sprite->place();
    }
    const auto count = static_cast<double>(army.size());
    const Vec2 ahead = (center - sum / std::max(1.0, count)).normalized();

    // Posts lie on a sunflower's spiral. Those in front take the farthest, so that few must push
    // past others who have arrived.
    std::vector<Vec2> posts(army.size());
    for (double i = 0; Vec2& post : posts) {
        post = center + Vec2::polar(Angle::degrees(137.508 * i), 0.48 * std::sqrt(i));
        ++i;
    }
    std::ranges::stable_sort(posts, {}, [&](Vec2 post) { return post.dot(ahead); });
    std::ranges::stable_sort(army, {},
                             [&](const Sprite* each) { return each->place().dot(ahead); });
    for (std::size_t i = 0; i < army.size(); ++i) {
        // Or the new march would take the fight's place, and end in the old one.
        army[i]->agency().remove<Fight>();
        army[i]->agency().install<March>(posts[i]).setReason("those are its orders");
    }
}

void General::step(Seconds /*dt*/) {
    auto& playground = static_cast<Playground&>(*stage());
    const Controls& controls = playground.controls();
    if (controls.wasPressed("send red")) sendArmy(playground, "Redcoat", controls.pointer());
    if (controls.wasPressed("send blue")) sendArmy(playground, "Bluecoat", controls.pointer());
    if (controls.wasPressed("send red") || controls.wasPressed("send blue"))
        playground.cue({"orders"});
    if (controls.wasPressed("drop")) {
        Sprite& boulder = playground.spawn("FallingBoulder", controls.pointer());
        boulder.tween("elevation", 0.0, 0.5s, Easing::in);
        playground.cue({"fall", &boulder});
    }
}

void setUpBattle(Playground& playground) {
    playground.setGroundColor(Color::hex(0x2f5442));
    playground.camera().setZoom(15);
    playground.spawn("HordeField", {});
    playground.add<General>();
    sendArmy(playground, "Redcoat", {75, 0});
    sendArmy(playground, "Bluecoat", {-75, 0});
}
