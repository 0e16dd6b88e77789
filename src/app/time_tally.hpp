#pragma once

#include <errant/core/time.hpp>

#include <array>
#include <string>

namespace errant {

/// How long each of many things took, in constant memory.
class TimeTally {
public:
    void add(Seconds time);
    /// "600, median 0.12 ms, 99% within 0.5 ms, worst 3.1 ms". The first two are right to 3%.
    [[nodiscard]] std::string inWords() const;

private:
    [[nodiscard]] Seconds within(double share) const;

    std::array<std::int64_t, 400> bins_{};
    std::int64_t count_ = 0;
    Seconds worst_{};
};

}  // namespace errant
