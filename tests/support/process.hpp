#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace support {

struct Finished {
    /// Minus the signal's number if one ended it.
    int status = 0;
    std::string out;
    std::string err;
};

/// A folder, with a space and an accent in its name, that is deleted with this.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] std::string operator/(std::string_view name) const { return folder_ / name; }

private:
    std::filesystem::path folder_;
};

/// A program that runs beside the test. It is killed if it is not waited for.
class Process {
public:
    explicit Process(std::vector<std::string> arguments);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void signal(int number) const;
    [[nodiscard]] std::string errSoFar() const;
    Finished wait();

private:
    Scratch scratch_;
    int id_ = 0;
};

inline Finished run(std::vector<std::string> arguments) {
    return Process(std::move(arguments)).wait();
}

/// The names of the examples, and the path of one's program.
std::vector<std::string> examples();
std::string example(std::string_view name);
/// A command that starts it, with the horde cut down to a few, and then `options`.
std::vector<std::string> quickExample(std::string_view name, std::vector<std::string> options);

std::string contentsOf(const std::filesystem::path& path);

/// Whether ERRANT_LONG_TESTS is 1, as under `./run test --long`. CTest keeps the list of tests from
/// one run to the next, so let this skip a test or scale it, but not decide whether it exists.
bool areTestsLong();
/// Under ASan, unless they are long. There a slow test may do less than in the release build.
bool areTestsBrief();

}  // namespace support
