#pragma once

#include <errant/core/deferral.hpp>
#include <errant/core/entity.hpp>
#include <errant/core/pool.hpp>
#include <errant/core/time.hpp>

#include <concepts>
#include <cstdint>
#include <string>

namespace errant {

class Agency;
class Component;

/// An entity whose agency lives in its own row, so that its handles can find components.
class AgencyHost : public Entity {
public:
    /// True for a sprite, which its components must tell from other hosts without a `dynamic_cast`.
    [[nodiscard]] bool isMarked() const { return isMarked_; }

protected:
    void mark() { isMarked_ = true; }
    /// Called when `Agency::hasWork` has changed.
    virtual void agencyWorkChanged() {}
    /// Takes a removed component, to destroy it once no code of its own can be running.
    virtual void retire(std::unique_ptr<Described> component) {
        Deferral::retire(std::move(component));
    }
    /// Takes one that a constructor installed, and that a load had no place for.
    virtual void leftOver(std::unique_ptr<Component> spare);

private:
    friend Agency;
    friend class Component;

    void rowChanged() final;

    Agency* hosted_ = nullptr;
    bool isMarked_ = false;
};

/// When a component steps, among those of its agency. Within a phase, the older goes first.
enum class StepPhase : std::uint8_t { perceive, decide, act, move };

/// One ability of an object, held by its agency. Derive from `Responsibility`, or from a component
/// that does.
class Component : public Described {
public:
    /// Throws if this was never installed. It stays valid after removal, for code still running.
    [[nodiscard]] Agency& agency() const { return *agencyHost().hosted_; }
    [[nodiscard]] bool isInstalled() const { return installed_; }
    /// The C++ name of the class that declares this component's responsibility.
    [[nodiscard]] std::string responsibility() const;

    /// Called on joining an agency, by loading too. Listen to signals and fill caches here.
    virtual void attached() {}
    /// Called after `attached`, but not by loading. Effects on the game belong here.
    virtual void installed() {}
    /// Called after this is removed or replaced, but not when the whole agency ends. `successor`
    /// is what replaces it, if anything, and is not yet installed.
    virtual void uninstalled(Component* /*successor*/) {}

    /// Override it to be called every tick, from the agency's next step on.
    virtual void step(Seconds /*dt*/) {}
    [[nodiscard]] virtual StepPhase phase() const { return StepPhase::decide; }

    template <class T>
    static void noteOverrides(T& component) {
        static_cast<Component&>(component).steps_ = overridesStep<T>;
        static_cast<Component&>(component).hasHooks_ = overridesHooks<T>;
        static_cast<Component&>(component).isSmall_ = sizeof(T) <= 64;
    }

protected:
    explicit Component(detail::Column::Number column = 0) : column_(column) {}
    /// Throws if this was never installed.
    [[nodiscard]] AgencyHost& agencyHost() const {
        auto* host = static_cast<AgencyHost*>(detail::rowEntities[row_]);
        if (host == nullptr) refuseWithoutAgency();
        return *host;
    }
    void setColumn(detail::Column::Number column) { column_ = column; }

    /// Lets a component that this one keeps, uninstalled, reach the same agency.
    void shareAgencyWith(Component& kept) const { kept.row_ = row_; }

    /// A sleeping component does not step. An agency whose components all sleep costs nothing.
    void setAsleep(bool asleep) {
        if (asleep != asleep_) changeSleep();
    }
    /// It misses its next `steps` steps, which then cost next to nothing. A nap is saved, and does
    /// not pass while the component is asleep. One of over 16,000 steps is cut to that.
    void nap(Tick steps) const;

private:
    friend Agency;

    template <class T>
    static constexpr bool overridesStep =
        !requires { requires std::same_as<decltype(&T::step), decltype(&Component::step)>; };
    template <class T>
    static constexpr bool overridesHooks = !requires {
        requires std::same_as<decltype(&T::attached), decltype(&Component::attached)>;
        requires std::same_as<decltype(&T::installed), decltype(&Component::installed)>;
    };

    [[noreturn]] void refuseWithoutAgency() const;
    void changeSleep();

    // Seven bytes in all, since an actor has dozens of components.
    std::uint32_t row_ = 0;
    detail::Column::Number column_;
    bool installed_ : 1 = false;
    StepPhase phase_ : 2 = StepPhase::decide;
    bool asleep_ : 1 = false;
    bool steps_ : 1 = true;
    bool hasHooks_ : 1 = true;
    /// It lies in one or two cache lines.
    bool isSmall_ : 1 = false;
};

}  // namespace errant
