#pragma once

#include <errant/playground/playground.hpp>

namespace errant {

/// Hashes are checked, and the file can be trusted, this often.
inline constexpr Tick ticksBetweenChecks = ticksPerSecond;

/// One frame of a recording. The first has a snapshot and a check.
struct RecordingEntry {
    /// Of the state after a tick.
    struct Check {
        std::uint64_t state = 0;
        /// Of what no change to a `describe` can alter: the ids and places of the morphs.
        std::uint64_t places = 0;

        static Check of(Playground& playground, const TypeRegistry& types);
        void describe(Fields& fields);
    };

    Tick tick = 0;
    /// A document of those that came from outside for this tick; else empty.
    std::string commands{};
    std::optional<Check> check{};
    /// The state after this tick, as a packed frame; else empty.
    std::string snapshot{};
    /// A document of the content that the playground has from here on; else empty.
    std::string content{};
    /// A document of one command that was performed after this tick; else empty.
    std::string performed{};

    void describe(Fields& fields);
};

}  // namespace errant
