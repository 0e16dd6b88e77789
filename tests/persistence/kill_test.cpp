#include "support/busy_scene.hpp"
#include "support/common.hpp"
#include "support/process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

namespace {

TEST(TheLastSave, OpensWheneverTheProcessIsKilled) {
    const Scratch scratch;
    const std::string path = scratch / "run.save";
    const TypeRegistry types = standardTypes();
    Playground busy(1);
    buildBusyScene(busy);
    Playground bare(2);
    saveGame(bare, path, types);

    Random random(1);
    int halfWritten = 0;
    for (int kill = 0; kill < 200; ++kill) {
        const pid_t saver = ::fork();
        ASSERT_GE(saver, 0);
        if (saver == 0) {
            for (;;) {
                saveGame(busy, path, types);
                saveGame(bare, path, types);
            }
        }
        std::this_thread::sleep_for(Seconds(random.between(0, 0.015)));
        ::kill(saver, SIGKILL);
        ::waitpid(saver, nullptr, 0);

        ASSERT_THAT(stateHash(*loadGame(path, types), types),
                    testing::AnyOf(stateHash(busy, types), stateHash(bare, types)));
        const auto files = std::distance(std::filesystem::directory_iterator(scratch / ""), {});
        ASSERT_LE(files, 2);
        halfWritten += files == 2 ? 1 : 0;
    }
    EXPECT_GT(halfWritten, 0) << "no kill came in the middle of a save";
}

}  // namespace
