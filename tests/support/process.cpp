#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <utility>

namespace support {

Scratch::Scratch() {
    std::string pattern = std::filesystem::temp_directory_path() / "errant é XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    folder_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

Process::Process(std::vector<std::string> arguments) {
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(),
                           [](std::string& each) { return each.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, (scratch_ / "out").c_str(),
                                     O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, (scratch_ / "err").c_str(),
                                     O_WRONLY | O_CREAT, 0600);
    const int error = posix_spawnp(&id_, pointers[0], &files, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw std::runtime_error("cannot start " + arguments[0]);
}

Process::~Process() {
    if (id_ == 0) return;
    signal(SIGKILL);
    ::waitpid(id_, nullptr, 0);
}

void Process::signal(int number) const { ::kill(id_, number); }

std::string Process::errSoFar() const { return contentsOf(scratch_ / "err"); }

Finished Process::wait() {
    int status = 0;
    ::waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
            contentsOf(scratch_ / "out"), errSoFar()};
}

std::vector<std::string> examples() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(ERRANT_SOURCE_DIR "/examples")) {
        if (exists(entry.path() / "main.cpp")) names.push_back(entry.path().filename());
    }
    std::ranges::sort(names);
    return names;
}

std::string example(std::string_view name) { return ERRANT_BIN_DIR "/" + std::string(name); }

std::vector<std::string> quickExample(std::string_view name, std::vector<std::string> options) {
    options.insert(options.begin(), example(name));
    if (name == "horde")
        options.emplace_back("--mods=" ERRANT_SOURCE_DIR "/tests/support/small_horde");
    return options;
}

std::string contentsOf(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

bool areTestsLong() {
    const char* value = std::getenv("ERRANT_LONG_TESTS");  // NOLINT(concurrency-mt-unsafe)
    return value != nullptr && std::string_view(value) == "1";
}

bool areTestsBrief() { return __has_feature(address_sanitizer) && !areTestsLong(); }

}  // namespace support
