#include "bench.hpp"

#include <errant/core/error.hpp>
#include <errant/core/files.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <span>

namespace {

struct Workload {
    std::string_view name;
    void (*run)(const bench::Report& report);
};

// `horde` is first, since it measures memory, and would be given what others had left in the pools.
constexpr std::array workloads{
    Workload{"horde", bench::horde},   Workload{"step", bench::step},
    Workload{"lookup", bench::lookup}, Workload{"spawn", bench::spawn},
    Workload{"frame", bench::frame},   Workload{"pairs", bench::pairs},
    Workload{"save", bench::save},     Workload{"content", bench::content},
    Workload{"path", bench::path},     Workload{"mesh", bench::mesh},
    Workload{"crowd", bench::crowd},   Workload{"grid", bench::grid},
    Workload{"walk", bench::walk},     Workload{"generate", bench::generate},
    Workload{"sound", bench::sound},   Workload{"tools", bench::tools},
    Workload{"scale", bench::scale}};

// The first run of a turn only warms the caches, which the other side has just filled.
void takeTurn(const bench::Side& side, std::vector<double>& times) {
    for (int run = 0; run < 3 && side.work; ++run) {
        if (side.prepare) side.prepare();
        const auto start = std::chrono::steady_clock::now();
        side.work();
        const std::chrono::duration<double, std::nano> taken =
            std::chrono::steady_clock::now() - start;
        if (run > 0) times.push_back(taken.count());
    }
}

double median(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

std::string duration(double ns) {
    if (ns >= 1e5) return fmt::format("{:.2f} ms", ns / 1e6);
    return fmt::format("{:.{}f} ns", ns, ns < 100 ? 1 : 0);
}

void printRow(const bench::Result& result) {
    const double ratio = result.peerNs.value_or(0) / result.oursNs;
    fmt::print("{:<8} {:<32} {:>10} {:>10} {:<9} {:<8} {:>7} {:>5}  {}\n", result.workload,
               result.name, duration(result.oursNs),
               result.peerNs ? duration(*result.peerNs) : "missing", result.unit, result.peer,
               result.peerNs ? fmt::format("{:.{}f}x", ratio, ratio < 1 ? 2 : 1) : "",
               result.goal > 0 ? fmt::format("{}x", result.goal) : "", result.check);
    static_cast<void>(std::fflush(stdout));
}

nlohmann::ordered_json toJson(const bench::Result& result) {
    nlohmann::ordered_json row{{"workload", result.workload}, {"case", result.name},
                               {"peer", result.peer},         {"ours_ns", result.oursNs},
                               {"peer_ns", nullptr},          {"ratio", nullptr}};
    if (result.peerNs) {
        row["peer_ns"] = *result.peerNs;
        row["ratio"] = *result.peerNs / result.oursNs;
    }
    return row;
}

int runWorkloads(std::span<const std::string_view> chosen, const std::string& jsonPath) {
    fmt::print("{:<8} {:<32} {:>10} {:>10} {:<9} {:<8} {:>7} {:>5}  {}\n", "workload", "case",
               "Errant", "peer", "per", "", "ratio", "goal", "Errant / peer");
    auto rows = nlohmann::ordered_json::array();
    for (const Workload& workload : workloads) {
        if (!chosen.empty() && std::ranges::count(chosen, workload.name) == 0) continue;
        workload.run([&](bench::Result result) {
            result.workload = workload.name;
            printRow(result);
            rows.push_back(toJson(result));
        });
    }
    if (!jsonPath.empty()) errant::writeFile(jsonPath, rows.dump(2) + "\n");
    return 0;
}

}  // namespace

bench::Result bench::compare(Result result, int rounds, const Side& ours, const Side& peer) {
    std::vector<double> ourTimes;
    std::vector<double> peerTimes;
    for (int round = 0; round < rounds; ++round) {
        takeTurn(ours, ourTimes);
        takeTurn(peer, peerTimes);
    }
    result.oursNs = median(ourTimes) / result.units;
    if (peer.work) result.peerNs = median(peerTimes) / result.units;
    return result;
}

int main(int argc, char** argv) try {
    std::vector<std::string_view> chosen;
    std::string jsonPath;
    for (int i = 1; i < argc; ++i) {
        const std::string_view argument = argv[i];
        if (argument == "--json" && i + 1 < argc) {
            jsonPath = argv[++i];
        } else if (std::ranges::count(workloads, argument, &Workload::name) > 0) {
            chosen.push_back(argument);
        } else {
            fmt::print(stderr, "usage: ./run bench [WORKLOAD] [--json FILE]\nworkloads:");
            for (const Workload& workload : workloads) fmt::print(stderr, " {}", workload.name);
            fmt::print(stderr, "\n");
            return 2;
        }
    }
    return runWorkloads(chosen, jsonPath);
} catch (...) {
    static_cast<void>(std::fputs((errant::currentErrorMessage() + "\n").c_str(), stderr));
    return 1;
}
