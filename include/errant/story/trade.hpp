#pragma once

#include <errant/combat/hit_points.hpp>
#include <errant/core/template_id.hpp>
#include <errant/playground/command.hpp>
#include <errant/story/fact.hpp>

#include <map>

namespace errant {

/// Coins. Whatever `Coinage` comes into its sprite's inventory goes here, and the coins of one who
/// is killed go to a killer that has a purse.
class Purse : public Responsibility<Purse, SpriteComponent> {
public:
    static constexpr std::int64_t most = 1'000'000'000'000;

    explicit Purse(std::int64_t coins = 0) : coins_(std::clamp<std::int64_t>(coins, 0, most)) {}

    /// The sprite's, which is installed if it has none.
    static Purse& of(Sprite& owner) { return owner.agency().ensure<Purse>(); }
    static std::int64_t coinsOf(const Sprite& owner);
    /// Below 0 it takes away. What it holds is kept from 0 to `most`.
    void add(std::int64_t coins);

    void attached() override { agency().listen<&Purse::onDeath>(*this); }
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    void onDeath(const Died& death);

    std::int64_t coins_;
};

/// Makes an item money, of its `MonetaryValue`.
class Coinage : public Responsibility<Coinage> {};

/// What its sprite thinks of others, from -1 to 1. It thinks less of whoever hurts it.
class Attitude : public Responsibility<Attitude, SpriteComponent> {
public:
    static constexpr FieldRange range{.least = -1, .most = 1};

    /// `usual` is for those whom it has had no dealings with. Throws outside `range`.
    explicit Attitude(double usual = 0) : usual_(range.check(usual, "an attitude")) {}

    /// 0 for a holder that has none.
    static double of(const Sprite& holder, const Sprite& other);
    void change(const Sprite& other, double amount);

    void attached() override { agency().listen<&Attitude::onHurt>(*this); }
    void describe(Fields& fields) override;

private:
    void onHurt(const Hurt& hurt);

    double usual_;
    std::map<EntityId, double> towards_;
};

/// An item, or else a fact, at a price.
struct Ware {
    Handle<Sprite> item{};
    Fact fact{};
    std::int64_t price = 0;

    [[nodiscard]] bool isSameAs(const Ware& other) const {
        return item || other.item ? item == other.item : fact.isSameAs(other.fact);
    }
};

/// Buys and sells what has a value: the items of an inventory that are not equipped, and facts. It
/// asks more than the value and offers less, so no trip between merchants makes money. With a
/// `Purse`, it can pay only what is in that.
class Merchant : public Responsibility<Merchant, SpriteComponent> {
public:
    struct Options {
        /// The share that it adds for a stranger. That is a fifth as much at an `Attitude` of 1,
        /// and nearly twice as much at -1.
        double margin = 0.4;
        /// Kinds of item; with none, any.
        std::vector<TemplateId> buys{};
        bool dealsInFacts = true;
    };

    Merchant() = default;
    explicit Merchant(Options options);

    [[nodiscard]] std::vector<Ware> waresFor(const Sprite& customer) const;
    /// Those of the customer's that it would buy.
    [[nodiscard]] std::vector<Ware> bidsFor(const Sprite& customer) const;
    /// Each is at the present price. They return why there is no deal, as a key for
    /// `Playground::text`; else nothing.
    std::string sellTo(Sprite& customer, const Ware& ware);
    std::string buyFrom(Sprite& customer, const Ware& ware);

    void describe(Fields& fields) override;

private:
    [[nodiscard]] std::vector<Ware> list(const Sprite& seller, const Sprite& buyer) const;
    std::string deal(Sprite& seller, Sprite& buyer, const Ware& ware);

    Options options_;
};

/// For the interface: a deal with the merchant that the customer's `Conversation` is trading with.
class TradeCommand : public Command {
public:
    TradeCommand() = default;
    TradeCommand(Sprite& customer, Ware ware, bool isBuying)
        : customer_(customer), ware_(std::move(ware)), isBuying_(isBuying) {}

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> customer_;
    Ware ware_;
    bool isBuying_ = true;
};

}  // namespace errant
