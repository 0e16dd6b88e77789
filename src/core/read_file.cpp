#include "core/read_file.hpp"

#include <errant/core/error.hpp>

#include <fmt/core.h>

#include <fstream>

namespace errant {

std::string readFile(const std::filesystem::path& path, std::uintmax_t mostBytes) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (error) throw Error(error.message());
    if (!is_regular_file(status)) throw Error("it is not an ordinary file");
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error) throw Error(error.message());
    if (size > mostBytes)
        throw Error(fmt::format("it is too large: the limit is {} MiB", mostBytes >> 20U));
    std::string bytes(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw Error(std::generic_category().message(errno));
    return bytes;
}

}  // namespace errant
