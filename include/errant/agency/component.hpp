#pragma once

#include <errant/core/described.hpp>
#include <errant/core/row.hpp>
#include <errant/core/time.hpp>

#include <concepts>
#include <cstdint>
#include <string>

namespace errant {

class Agency;

/// When a component steps, among those of its agency. Within a phase, the older goes first.
enum class StepPhase : std::uint8_t { perceive, decide, act, move };

/// One ability of an object, held by its agency. Derive from `Responsibility`, or from a component
/// that does.
class Component : public Described {
public:
    /// Throws if this was never installed. It stays valid after removal, for code still running.
    [[nodiscard]] Agency& agency() const {
        if (agency_ == nullptr) refuseWithoutAgency();
        return *agency_;
    }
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
        Component& base = component;
        base.steps_ = !requires { requires std::same_as<decltype(&T::step), decltype(&Component::step)>; };
        base.hooked_ = !requires {
            requires std::same_as<decltype(&T::attached), decltype(&Component::attached)>;
            requires std::same_as<decltype(&T::installed), decltype(&Component::installed)>;
        };
    }

protected:
    explicit Component(detail::Column column = 0) : column_(column) {}
    void setColumn(detail::Column column) { column_ = column; }

    /// Lets a component that this one keeps, uninstalled, reach the same agency.
    void shareAgencyWith(Component& kept) const { kept.agency_ = agency_; }

    /// A sleeping component does not step. An agency whose components all sleep costs nothing.
    void setAsleep(bool asleep);

private:
    friend Agency;

    [[noreturn]] void refuseWithoutAgency() const;

    Agency* agency_ = nullptr;
    detail::Column column_;
    bool installed_ = false;
    bool asleep_ = false;
    bool steps_ = true;
    bool hooked_ = true;
    StepPhase phase_ = StepPhase::decide;
};

}  // namespace errant
