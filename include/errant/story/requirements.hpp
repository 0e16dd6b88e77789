#pragma once

#include <errant/core/template_id.hpp>
#include <errant/story/journal.hpp>
#include <errant/story/requirement.hpp>

namespace errant {

// The requirements that Errant has. See also `Unless` and `Either`.

/// The target has that many things of a kind, at any depth.
class Holds : public Requirement {
public:
    explicit Holds(TemplateId kind = {}, int count = 1) : kind_(std::move(kind)), count_(count) {}
    [[nodiscard]] bool holds(const Occasion& occasion) const override;
    void describe(Fields& fields) override;

private:
    TemplateId kind_;
    int count_;
};

/// The target knows a fact of that topic, or where one of that kind is.
class Knows : public Requirement {
public:
    explicit Knows(std::string topic = {}) : topic_(std::move(topic)) {}
    [[nodiscard]] bool holds(const Occasion& occasion) const override;
    void describe(Fields& fields) override;

private:
    std::string topic_;
};

/// The target has that many coins.
class CanPay : public Requirement {
public:
    explicit CanPay(int coins = 1) : coins_(coins) {}
    [[nodiscard]] bool holds(const Occasion& occasion) const override;
    void describe(Fields& fields) override;

private:
    int coins_;
};

/// The source's `Attitude` to the target is at least that.
class IsLiked : public Requirement {
public:
    explicit IsLiked(double least = 0.5) : least_(least) {}
    [[nodiscard]] bool holds(const Occasion& occasion) const override;
    void describe(Fields& fields) override;

private:
    double least_;
};

/// The target's journal has the quest, in that state.
class QuestIs : public Requirement {
public:
    explicit QuestIs(std::string name = {}, Errand::Status status = Errand::Status::open)
        : name_(std::move(name)), status_(status) {}
    [[nodiscard]] bool holds(const Occasion& occasion) const override;
    void describe(Fields& fields) override;

private:
    std::string name_;
    Errand::Status status_;
};

/// The source has something to `Gossip` that the target does not know.
class HasRumour : public Requirement {
public:
    [[nodiscard]] bool holds(const Occasion& occasion) const override;
};

/// The `Scenario` has an errand for the source to give.
class HasErrand : public Requirement {
public:
    [[nodiscard]] bool holds(const Occasion& occasion) const override;
};

/// The source is in the hero's party.
class InParty : public Requirement {
public:
    [[nodiscard]] bool holds(const Occasion& occasion) const override;
};

}  // namespace errant
