#pragma once

#include <errant/morphic/morph.hpp>

namespace errant::detail {

/// What loaders, spawners and tools do to a morph, and games do not.
struct MorphAccess {
    /// As `Morph::adopt`, for one that was loaded, which gets no `justAdded`.
    static Morph& adoptLoaded(Morph& owner, std::unique_ptr<Morph> morph) {
        return owner.takeIn(std::move(morph));
    }

    /// As `Morph::adopt`, but calls `furnish()` once the morph is in place, and before its
    /// `justAdded`. If that throws, the morph is removed.
    template <class Furnish>
    static void adoptFurnished(Morph& owner, std::unique_ptr<Morph> morph, const Furnish& furnish) {
        const Deferral deferral;
        Morph& added = owner.takeIn(std::move(morph));
        const std::vector<Morph*> parts = added.submorphs();
        try {
            furnish();
        } catch (...) {
            added.remove();
            throw;
        }
        if (owner.stage_ != nullptr) added.announceArrival(parts);
    }

    /// As `Morph::remove`, but with no `justRemoved`: for one that is only being put away.
    static void withdraw(Morph& morph) { morph.withdraw(); }

    /// True if its owner had it before having an owner, as from a constructor.
    static bool isPart(const Morph& morph) { return morph.part_ != 0; }

    /// Keeps a component that was taken from the morph for as long as the morph lasts, since its
    /// own code may still refer to it. From then on, a load likewise keeps those that its
    /// constructor installs.
    static void keepAlive(Morph& morph, std::unique_ptr<Component> taken);
    /// Gives back the oldest one that is kept of that very class, or null.
    static std::unique_ptr<Component> takeKept(Morph& morph, const std::type_info& type);
};

}  // namespace errant::detail
