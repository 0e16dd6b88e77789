#pragma once

#include <errant/core/stand_in.hpp>
#include <errant/morphic/morph.hpp>

namespace errant {

/// The signal that a morph's agency gets when it is back from being suspended.
struct Resumed {
    Tick awayFor;
};

/// What a playground knows of a morph while that is suspended.
class Absentee : public StandIn {
public:
    Absentee() = default;
    Absentee(Morph& morph, Vec2 place);

    /// Null unless the handle's morph is suspended.
    template <class T>
    static const Absentee* of(const Handle<T>& handle) {
        return handle.isSuspended() ? static_cast<const Absentee*>(handle.row().entity()) : nullptr;
    }

    /// Where it will come back.
    [[nodiscard]] Vec2 place() const { return place_; }
    [[nodiscard]] const std::string& name() const { return name_; }

    void describe(Fields& fields) override;

private:
    Vec2 place_;
    std::string name_;
};

}  // namespace errant
