#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace bench {

/// One side of a comparison.
struct Side {
    /// Does the work once. Empty if the peer is missing.
    std::function<void()> work{};
    /// Runs before each, and is not timed.
    std::function<void()> prepare{};
};

struct Result {
    std::string workload{};
    std::string name{};
    std::string peer{};
    double goal = 0;
    /// What the times are for, and how many of them one piece of work has.
    std::string unit{};
    double units = 1;
    double oursNs = 0;
    std::optional<double> peerNs{};
    /// Shows that both sides did the same work.
    std::string check{};
};

/// Times the two by turns, `rounds` times three runs each, and fills in the medians.
Result compare(Result result, int rounds, const Side& ours, const Side& peer);

using Report = std::function<void(const Result& result)>;

void step(const Report& report);
void lookup(const Report& report);
void spawn(const Report& report);
void frame(const Report& report);
void pairs(const Report& report);
void save(const Report& report);
void content(const Report& report);
void path(const Report& report);
void mesh(const Report& report);
void crowd(const Report& report);
void horde(const Report& report);
void grid(const Report& report);
void walk(const Report& report);
void generate(const Report& report);
void sound(const Report& report);
void tools(const Report& report);
void scale(const Report& report);

/// Each call is one tick of Errant's side of `crowd`.
std::function<void()> crowdTicker(int count);

}  // namespace bench
