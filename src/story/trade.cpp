#include <cmath>
#include <errant/combat/chronicle.hpp>
#include <errant/combat/equipment.hpp>
#include <errant/combat/items.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/trade.hpp>
#include "story/common.hpp"

namespace errant {
namespace {

constexpr FieldRange merchantMargins{.least = 0, .most = 100};

}  // namespace

std::int64_t Purse::coinsOf(const Sprite& owner) {
    const auto* purse = owner.agency().find<Purse>();
    return purse != nullptr ? purse->coins_ : 0;
}

void Purse::add(std::int64_t coins) {
    coins_ = std::clamp<std::int64_t>(coins_ + std::clamp(coins, -most, most), 0, most);
    if (coins != 0 && sprite().stage() != nullptr && &sprite() == playground().hero())
        playground().cue({"coins"});
}

void Purse::step(Seconds /*dt*/) {
    nap(story::pauseUntilTurn(sprite(), 12));
    for (Sprite* money : story::belongingsOf(sprite(), [](const Sprite& each) {
             return each.agency().find<Coinage>() != nullptr;
         })) {
        add(Inventory::valueOf(*money));
        money->remove();
    }
}

void Purse::onDeath(const Died& death) {
    auto* spoils = Handle(death.killer).find<Purse>();
    if (&death.victim == &sprite() && spoils != nullptr && spoils != this)
        spoils->add(std::exchange(coins_, 0));
}

void Purse::describe(Fields& fields) {
    if (fields("coins", coins_, {.least = 0, .most = static_cast<double>(most)}))
        coins_ = std::clamp<std::int64_t>(coins_, 0, most);
}

double Attitude::of(const Sprite& holder, const Sprite& other) {
    const auto* own = holder.agency().find<Attitude>();
    if (own == nullptr) return 0;
    const auto found = own->towards_.find(other.id());
    return std::max(-1.0,
                    std::min(1.0, found != own->towards_.end() ? found->second : own->usual_));
}

void Attitude::change(const Sprite& other, double amount) {
    const double changed = std::clamp(of(sprite(), other) + amount, range.least, range.most);
    towards_[other.id()] = changed;
}

void Attitude::onHurt(const Hurt& hurt) {
    if (&hurt.victim == &sprite() && hurt.damage.source) change(*hurt.damage.source, -0.5);
}

void Attitude::describe(Fields& fields) {
    fields("usual", usual_, range);
    fields.internal("towards", towards_);
}

Merchant::Merchant(Options options) : options_(std::move(options)) {
    merchantMargins.check(options_.margin, "the margin of a Merchant");
}

std::vector<Ware> Merchant::list(const Sprite& seller, const Sprite& buyer) const {
    const bool sells = &seller == &sprite();
    const double markup = 1 + std::max(0.0, std::min(merchantMargins.most, options_.margin)) *
                                  (1 - 0.8 * Attitude::of(sprite(), sells ? buyer : seller));
    const auto priceOf = [&](std::int64_t value) {
        const auto worth = static_cast<double>(value);
        // Less than any coin, so that a price which is whole is not rounded away from itself.
        constexpr double slack = 1e-6;
        return static_cast<std::int64_t>(sells ? std::ceil(worth * markup - slack)
                                               : std::floor(worth / markup + slack));
    };
    std::vector<Ware> all;
    const auto* equipment = seller.agency().find<Equipment>();
    const auto* inventory = seller.agency().find<Inventory>();
    for (Sprite* item : inventory != nullptr ? inventory->items() : std::vector<Sprite*>()) {
        const bool isWanted = sells || options_.buys.empty() ||
                              std::ranges::any_of(options_.buys, [&](const TemplateId& kind) {
                                  return story::isOfKind(*item, kind);
                              });
        if (isWanted && item->agency().find<Coinage>() == nullptr &&
            (sells || !Keepsake::isIn(*item)) && (equipment == nullptr || !equipment->has(*item)))
            all.push_back({.item = *item, .price = priceOf(Inventory::valueOf(*item))});
    }
    const auto* theirs = buyer.agency().find<Intel>();
    if (const auto* intel = seller.agency().find<Intel>();
        intel != nullptr && options_.dealsInFacts) {
        for (const Fact& fact : intel->facts()) {
            if (!fact.text.empty() && (fact.place || !fact.isWhereabouts()) &&
                (theirs == nullptr || theirs->wouldLearn(fact)))
                all.push_back({.fact = fact, .price = priceOf(fact.value)});
        }
    }
    std::erase_if(all, [](const Ware& each) { return each.price <= 0; });
    return all;
}

std::vector<Ware> Merchant::waresFor(const Sprite& customer) const {
    return list(sprite(), customer);
}

std::vector<Ware> Merchant::bidsFor(const Sprite& customer) const {
    return list(customer, sprite());
}

std::string Merchant::deal(Sprite& seller, Sprite& buyer, const Ware& ware) {
    const std::vector<Ware> all = list(seller, buyer);
    const auto found =
        std::ranges::find_if(all, [&](const Ware& each) { return each.isSameAs(ware); });
    if (found == all.end() || &seller == &buyer) return "That is not for sale.";
    const bool isBottomless = agency().find<Purse>() == nullptr;
    const auto keepsCount = [&](const Sprite& party) {
        return &party != &sprite() || !isBottomless;
    };
    if (keepsCount(buyer) && Purse::coinsOf(buyer) < found->price)
        return &buyer == &sprite() ? "They cannot afford that." : "You cannot afford that.";
    if (!found->item) {
        Intel::of(buyer).learn(found->fact);
    } else if (!Inventory::of(buyer).add(*found->item)) {
        return "There is no room for that.";
    }
    if (keepsCount(buyer)) Purse::of(buyer).add(-found->price);
    if (keepsCount(seller)) Purse::of(seller).add(found->price);
    return {};
}

std::string Merchant::sellTo(Sprite& customer, const Ware& ware) {
    return deal(sprite(), customer, ware);
}

std::string Merchant::buyFrom(Sprite& customer, const Ware& ware) {
    return deal(customer, sprite(), ware);
}

void Merchant::describe(Fields& fields) {
    fields("margin", options_.margin, merchantMargins);
    fields("buys", options_.buys);
    fields("dealsInFacts", options_.dealsInFacts);
}

void TradeCommand::applyTo(Playground& playground) {
    const auto* talk = customer_.find<Conversation>();
    auto* merchant =
        Handle(talk != nullptr && talk->isTrading() ? talk->partner() : nullptr).find<Merchant>();
    if (merchant == nullptr) return;
    const std::string refusal =
        isBuying_ ? merchant->sellTo(*customer_, ware_) : merchant->buyFrom(*customer_, ware_);
    if (!refusal.empty()) {
        Chronicle::tell(playground, {.text = refusal, .tone = News::Tone::bad});
    } else if (ware_.item) {
        Chronicle::tell(playground, {isBuying_ ? "{subject} {buy|buys} {object}."
                                               : "{subject} {sell|sells} {object}.",
                                     customer_.get(), ware_.item.get()});
    }
}

void TradeCommand::describe(Fields& fields) {
    fields("customer", customer_);
    fields("item", ware_.item);
    fields("topic", ware_.fact.topic);
    fields("subjectId", ware_.fact.subjectId);
    fields("isBuying", isBuying_);
}

}  // namespace errant
