#include "platform/desktop.hpp"
#include "support/clip.hpp"
#include "support/content.hpp"

#include <csignal>

namespace {

/// A game in which a sine of 440 Hz hums on the hero's left, and a PulseAudio server of its own
/// whose only sink leads nowhere.
class AGameAloud : public testing::Test {
protected:
    AGameAloud() {
        writeFolder(scratch / "game", {{"a.json", R"([
          {"Id": "Game", "Components": [{"Manifest": {"title": "Aloud", "map": "Map"}}, {"Music": {"volume": 0}}, {"Acoustics": 0}]},
          {"Id": "Map", "Components": [{"PredefinedMap": {"place": [{"entity": "You"}, {"entity": "Fork", "at": [-4, 0]}]}}]},
          {"Id": "You", "Components": [{"Player": {}}]},
          {"Id": "Fork", "Components": [{"Sounds": {"hum": {"phrase": "a4:1000", "variety": 0}}}]}])"}});
    }

    // The socket is reached through the working folder, as PulseAudio would split a path with
    // spaces.
    [[nodiscard]] std::vector<std::string> within(std::vector<std::string> command) const {
        command.insert(
            command.begin(),
            {"env", "-C", scratch / "", "HOME=" + scratch / "", "XDG_RUNTIME_DIR=" + scratch / "",
             "XDG_CONFIG_HOME=" + scratch / "", "PULSE_SERVER=unix:/proc/self/cwd/pulse/socket",
             "DBUS_SESSION_BUS_ADDRESS=unix:path=/dev/null"});
        return command;
    }

    void startServer(const std::string& channels = "2") {
        server.emplace(within(
            {"pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
             "module-null-sink sink_name=t rate=48000 format=float32le norewinds=1 channels=" +
                 channels,
             "-L", "module-native-protocol-unix socket=socket auth-anonymous=1"}));
        ASSERT_TRUE(eventually([&] { return run(within({"pactl", "info"})).status == 0; }))
            << server->errSoFar();
        recorder.emplace(within({"parec", "-d", "t.monitor", "--latency-msec=20",
                                 "--format=float32le", "--rate=48000", "--channels=2", "heard"}));
    }

    void startGame(const std::string& option = "--seed=1") {
        game.emplace(within(
            {example("errant"), "play", "game", "--size=160x120", "--log-level=warn", option}));
    }

    /// The last third of a second.
    [[nodiscard]] Heard latest() const {
        constexpr std::size_t frames = 16384;
        const std::string bytes = contentsOf(scratch / "heard");
        std::vector<float> values(2 * frames);
        if (bytes.size() >= 8 * frames)
            std::memcpy(values.data(), &bytes[bytes.size() / 8 * 8 - 8 * frames], 8 * frames);
        return {values, 48'000};
    }

    /// Waits for a stretch with no gap in it, which a busy machine may make.
    Heard hearTheFork() {
        Heard heard;
        EXPECT_TRUE(eventually([&] {
            heard = latest();
            return heard.left.level() > 0.05 && heard.left.level() > 0.7 * heard.left.peak() &&
                   heard.left.worstJump() < 0.06 * heard.left.peak();
        })) << game->errSoFar();
        return heard;
    }

    /// Returns all that it logged.
    std::string quit() {
        game->signal(SIGTERM);
        const Finished finished = game->wait();
        EXPECT_EQ(finished.status, 0);
        return finished.err;
    }

    Scratch scratch;
    std::optional<Process> server;
    std::optional<Process> recorder;
    std::optional<Process> game;
};

testing::Matcher<std::string> isOneLineWith(const std::string& words) {
    return testing::MatchesRegex("[^\n]*" + words + "[^\n]*\n");
}

TEST_F(AGameAloud, IsHeardAtItsPitchFromItsSideAndCanBeTurnedDown) {
    startServer();
    startGame();
    const Heard heard = hearTheFork();
    EXPECT_NEAR(heard.left.strongest().pitch(), 69, 0.05);
    EXPECT_LT(decibels(heard.left.strongest(500).amplitude / heard.left.strongest().amplitude),
              -50);
    EXPECT_NEAR(decibels(heard.left.level() / heard.right.level()), 7.1, 0.3);

    takeWindow("Aloud");
    xdotool({"key", "F6"});
    EXPECT_TRUE(eventually(
        [&] { return std::abs(latest().left.peak() / heard.left.peak() - 0.7) < 0.01; }));
    EXPECT_EQ(quit(), "");
}

TEST_F(AGameAloud, IsHeardOnADeviceWithOneChannel) {
    startServer("1");
    startGame();
    EXPECT_NEAR(hearTheFork().left.strongest().pitch(), 69, 0.05);
    EXPECT_EQ(quit(), "");
}

TEST_F(AGameAloud, GoesOnWithOneLineWhenItsDeviceDies) {
    startServer();
    startGame("--wav=a.wav");
    hearTheFork();
    server->signal(SIGKILL);
    EXPECT_TRUE(eventually([&] { return !game->errSoFar().empty(); }));
    takeWindow("Aloud");
    EXPECT_THAT(quit(), isOneLineWith("the audio device has gone"));
    EXPECT_GT(SoundSample::load(scratch / "a.wav").length(), 0.3s);
}

TEST_F(AGameAloud, EndsEvenIfItsDeviceHangs) {
    startServer();
    startGame();
    hearTheFork();
    server->signal(SIGSTOP);
    EXPECT_TRUE(eventually([&] { return !game->errSoFar().empty(); }));
    EXPECT_THAT(quit(), isOneLineWith("the audio device has gone"));
}

TEST_F(AGameAloud, WithNoDeviceLogsOneLineOrIfMutedNone) {
    startGame("--ticks=5");
    const Finished finished = game->wait();
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err, isOneLineWith("playing without sound"));
    EXPECT_EQ(
        run(within({example("hello"), "--mute", "--ticks=5", "--size=160x120", "--log-level=warn"}))
            .err,
        "");
}

}  // namespace
