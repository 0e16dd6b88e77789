#pragma once

#include <errant/combat/effect.hpp>

#include <memory>
#include <vector>

namespace errant {

/// Something that must be so, before a line is said or a thing is used. The occasion's source is
/// the speaker or the thing, and its target whoever deals with that. It keeps no state.
class Requirement : public Described {
public:
    [[nodiscard]] virtual bool holds(const Occasion& occasion) const = 0;
};

/// A list of them, which must all hold. In content: `[{"Holds": "Bone"}, {"Knows": "the grave"}]`.
class Requirements {
public:
    /// A list of one.
    template <std::derived_from<Requirement> R, class... Args>
    static Requirements of(Args&&... args) {
        return Requirements().andAlso<R>(std::forward<Args>(args)...);
    }
    /// A copy with one more.
    template <std::derived_from<Requirement> R, class... Args>
    [[nodiscard]] Requirements andAlso(Args&&... args) const {
        Requirements more = *this;
        more.all_.push_back(std::make_shared<R>(std::forward<Args>(args)...));
        return more;
    }

    [[nodiscard]] bool empty() const { return all_.empty(); }
    [[nodiscard]] bool hold(const Occasion& occasion) const;
    [[nodiscard]] bool anyHolds(const Occasion& occasion) const;

    void describeValue(Fields& fields);

private:
    std::vector<std::shared_ptr<Requirement>> all_;
};

/// None of these holds.
class Unless : public Requirement {
public:
    explicit Unless(Requirements those = {}) : those_(std::move(those)) {}
    [[nodiscard]] bool holds(const Occasion& occasion) const override {
        return !those_.anyHolds(occasion);
    }
    void describe(Fields& fields) override;

private:
    Requirements those_;
};

/// One of these holds, at least.
class Either : public Requirement {
public:
    explicit Either(Requirements those = {}) : those_(std::move(those)) {}
    [[nodiscard]] bool holds(const Occasion& occasion) const override {
        return those_.anyHolds(occasion);
    }
    void describe(Fields& fields) override;

private:
    Requirements those_;
};

}  // namespace errant
