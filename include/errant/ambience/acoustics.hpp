#pragma once

#include <errant/agency/responsibility.hpp>
#include <errant/core/fields.hpp>
#include <errant/sound/placing.hpp>

namespace errant {

/// How a place echoes. It goes where `Music` does, and cannot affect play.
class Acoustics : public Responsibility<Acoustics> {
public:
    explicit Acoustics(Reverberation reverberation = {}) : reverberation_(reverberation) {}

    [[nodiscard]] const Reverberation& reverberation() const { return reverberation_; }
    void describe(Fields& fields) override { fields.cosmetics(reverberation_); }

private:
    Reverberation reverberation_;
};

}  // namespace errant
