#include "core/replacement.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

namespace errant {

Replacement::Replacement(const std::string& path) {
    namespace fs = std::filesystem;
    if (fs::exists(path) && !fs::is_regular_file(path)) {
        file_.emplace(path, 0);
        return;
    }
    target_ = fs::weakly_canonical(fs::absolute(path));
    // Named for its target, so that one left by a kill is cleared away by the next write.
    temporary_ = target_.parent_path() /
                 fmt::format(".errant-{:016x}.tmp", fs::hash_value(target_.filename()));
    ::unlink(temporary_.c_str());
    file_.emplace(temporary_, O_CREAT | O_EXCL);
    try {
        if (fs::exists(target_)) fs::permissions(temporary_, fs::status(target_).permissions());
    } catch (...) {
        ::unlink(temporary_.c_str());
        throw;
    }
}

Replacement::~Replacement() {
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void Replacement::commit() {
    if (temporary_.empty()) return;
    file_->sync();
    std::filesystem::rename(temporary_, target_);
    temporary_.clear();
    // The new name lasts through a power cut only once the folder is on the disk too.
    OutputFile(target_.parent_path(), O_DIRECTORY).sync();
}

}  // namespace errant
