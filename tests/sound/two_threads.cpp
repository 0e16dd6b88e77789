// Built with ThreadSanitizer, as is a copy of the sound module. One thread does all that a game can
// to a mixer while another renders it. It fails on a race, or if that one allocates or frees.

#include <errant/core/random.hpp>
#include <errant/sound/mixer.hpp>

#include <atomic>
#include <print>
#include <thread>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*,
                                                                  std::size_t),
                                                         void (*)(const volatile void*));

using namespace errant;

namespace {

thread_local int heapCalls = 0;

SoundSample buzz() {
    using namespace std::string_literals;
    // The Sun format, for its short header: 8 bits, 8 kHz, mono.
    return SoundSample::decode(".snd\0\0\0\x18\0\0\0\x40\0\0\0\2\0\0\x1f\x40\0\0\0\1"s +
                               std::string(32, 40) + std::string(32, -40));
}

void meddle(Mixer& mixer, Random& random, Mixer::Ticket& ticket) {
    Instrument instrument = Instrument::named(random.pick(Instrument::names()));
    if (random.chance(0.1)) instrument = {.sample = buzz(), .loops = true};
    mixer.move(ticket, {.pan = random.unit(), .muffling = random.unit()});
    if (random.chance(0.5)) mixer.stop(ticket);
    ticket = mixer.play(instrument, "tempo=2000 1 3~5 c4+e4",
                        {.priority = random.integer(0, 3), .repeats = random.chance(0.1)});
    if (random.chance(0.01)) mixer.stopEffects();
    if (random.chance(0.05))
        mixer.setMusic({.tempo = 300,
                        .dangerTempo = 300,
                        .beats = 2,
                        .track = random.chance(0.2) ? buzz() : SoundSample()});
    mixer.setDanger(random.unit());
    mixer.setVolumes({.music = random.unit()});
    mixer.setReverberation({.reverb = random.unit()});
    mixer.setPaused(random.chance(0.1));
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): one that does fails the test
int main() {
    __sanitizer_install_malloc_and_free_hooks(
        [](const volatile void* /*block*/, std::size_t /*size*/) { ++heapCalls; },
        [](const volatile void* /*block*/) { ++heapCalls; });
    constexpr int rounds = 1500;
    Mixer mixer(16'000);
    // These only keep the two abreast. They are relaxed, so that they order nothing.
    std::atomic<int> rendered = 0;
    std::atomic<int> meddled = 0;
    int callsInAudio = 0;
    int mostVoices = 0;
    std::thread audio([&] {
        std::array<float, 200> values{};
        const int before = heapCalls;
        while (rendered.fetch_add(1, std::memory_order_relaxed) < rounds) {
            while (meddled.load(std::memory_order_relaxed) <
                   rendered.load(std::memory_order_relaxed) - 4)
                std::this_thread::yield();
            mixer.render(values);
        }
        callsInAudio = heapCalls - before;
    });
    Random random(1);
    Mixer::Ticket ticket;
    while (meddled.fetch_add(1, std::memory_order_relaxed) < rounds) {
        while (rendered.load(std::memory_order_relaxed) <
               meddled.load(std::memory_order_relaxed) - 4)
            std::this_thread::yield();
        meddle(mixer, random, ticket);
        meddle(mixer, random, ticket);
        mostVoices = std::max(mostVoices, mixer.voiceCount());
    }
    audio.join();
    std::println("heap calls: {} by the game, {} by the audio thread; {} voices at most", heapCalls,
                 callsInAudio, mostVoices);
    return callsInAudio == 0 && heapCalls > rounds && mostVoices == Mixer::mostVoices ? 0 : 1;
}
