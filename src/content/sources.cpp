#include "content/sources.hpp"

#include "content/limits.hpp"
#include "core/read_file.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace errant::content {
namespace {

namespace fs = std::filesystem;

constexpr const char* outsideFolder = "content cannot read files outside its own folder";

// With links followed, so that none can lead out.
fs::path confined(const fs::path& root, const fs::path& path) {
    std::error_code error;
    fs::path real = fs::canonical(path, error);
    if (error) throw Error(error.message());
    if (*real.lexically_relative(root).begin() == "..") throw Error(outsideFolder);
    return real;
}

bool endsIn(const fs::path& path, std::string_view ending) {
    const std::string name = path.filename();
    const auto lowerCase = [](char letter) {
        return letter | 0x20;
    };
    return name.size() >= ending.size() &&
           std::ranges::equal(name.substr(name.size() - ending.size()), ending, {}, lowerCase);
}

class SourceReader {
public:
    explicit SourceReader(Sources& sources) : sources_(sources) {}

    void read(const ContentFolder& given) {
        std::error_code error;
        const fs::path top = fs::canonical(given.path, error);
        if (error)
            return sources_.faults.add(given.path, 1,
                                       "cannot read this content: " + error.message());
        if (!tops_.insert(top).second)
            return sources_.faults.add(given.path, 1, "this is given twice");
        const bool isFolder = fs::is_directory(top, error);
        if (!isFolder && !endsIn(top, ".json"))
            return sources_.faults.add(given.path, 1,
                                       R"(this is neither a folder nor a ".json" file)");
        const fs::path root = isFolder ? top : top.parent_path();
        const fs::path label = isFolder ? fs::path(given.path) : fs::path(given.path).parent_path();
        const fs::path typed = (fs::absolute(given.path) / "").lexically_normal().parent_path();
        SourceFolder& folder = sources_.folders.emplace_back(SourceFolder{
            .name = typed.filename(), .isMod = given.isMod, .label = label, .root = root});
        walkContent(top, [&](const fs::directory_entry& entry, std::error_code failure) {
            const std::string path = entry.path().lexically_relative(root);
            try {
                if (failure) throw Error(failure.message());
                add(folder, root, entry, path);
            } catch (const Error& fault) {
                sources_.faults.add(label / path, 1,
                                    fmt::format("cannot be read: {}", fault.what()));
            }
            if (files_ > limits::files || bytes_ > limits::totalBytes) refuseSize(given);
        });
    }

private:
    void add(SourceFolder& folder, const fs::path& root, const fs::directory_entry& entry,
             const std::string& path) {
        ++files_;
        std::error_code ignored;
        const bool isLink = entry.is_symlink(ignored);
        if (entry.is_directory(ignored)) {
            // What is inside the folder is found under its own name.
            if (isLink) confined(root, entry);
        } else if (endsIn(entry, ".json.txt") || endsIn(entry, ".jsonc") ||
                   endsIn(entry, ".json5")) {
            throw Error(R"(its name must end in ".json")");
        } else if (endsIn(entry, ".json")) {
            std::string bytes =
                readFile(isLink ? confined(root, entry) : entry.path(), limits::fileBytes);
            bytes_ += bytes.size();
            folder.json.emplace(path, std::move(bytes));
        }
    }

    [[noreturn]] static void refuseSize(const ContentFolder& given) {
        throw ContentError(
            {{given.path, 1,
              fmt::format(
                  "the content is too large: the limits are {} files and folders, and {} MiB",
                  limits::files, limits::totalBytes >> 20U)}});
    }

    Sources& sources_;
    std::set<fs::path> tops_;
    std::size_t files_ = 0;
    std::size_t bytes_ = 0;
};

void walkEntry(const fs::directory_entry& entry,
               const std::function<void(const fs::directory_entry&, std::error_code)>& visit,
               bool isRoot) {
    std::error_code error;
    if (!entry.is_directory(error) || (!isRoot && entry.is_symlink(error))) return visit(entry, {});
    if (!isRoot && fs::exists(entry.path() / "CMakeCache.txt", error)) return;
    fs::directory_iterator each(entry, error);
    visit(entry, error);
    for (; each != fs::directory_iterator(); each.increment(error)) {
        if (!each->path().filename().string().starts_with('.')) walkEntry(*each, visit, false);
    }
}

}  // namespace

void walkContent(const fs::path& root,
                 const std::function<void(const fs::directory_entry&, std::error_code)>& visit) {
    std::error_code ignored;
    walkEntry(fs::directory_entry(root, ignored), visit, true);
}

Sources readSources(const std::vector<ContentFolder>& folders) {
    Sources sources;
    SourceReader reader(sources);
    for (const ContentFolder& folder : folders) reader.read(folder);
    return sources;
}

const std::string& SourceFolder::asset(const std::string& fromFile, const std::string& typedPath) {
    const fs::path within = (fs::path(fromFile).parent_path() / typedPath).lexically_normal();
    if (within.is_absolute() || (!within.empty() && *within.begin() == ".."))
        throw Error(outsideFolder);
    if (const auto known = assets.find(within); known != assets.end()) return known->second;
    if (root.empty()) throw Error("there is no such file");
    return assets[within] = readFile(confined(root, root / within), limits::fileBytes);
}

void SourceFolder::describe(Fields& fields) {
    fields("name", name);
    fields("isMod", isMod);
    fields("json", json);
    fields("assets", assets);
}

}  // namespace errant::content
