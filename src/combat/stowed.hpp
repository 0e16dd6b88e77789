#pragma once

#include <errant/agency/responsibility.hpp>
#include <errant/core/fields.hpp>

namespace errant::combat {

/// Marks a submorph as in its owner's inventory, and keeps what it was like outside.
class Stowed : public Responsibility<Stowed> {
public:
    bool wasSolid = false;

    void describe(Fields& fields) override {
        if (fields.inContent()) throw Error("an inventory installs it");
        fields("wasSolid", wasSolid);
    }
};

}  // namespace errant::combat
