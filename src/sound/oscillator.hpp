#pragma once

#include "sound/plucked_string.hpp"
#include "sound/sample_reader.hpp"
#include "sound/wave_tables.hpp"

namespace errant::sound {

/// The raw wave of one voice.
class Oscillator {
public:
    struct Start {
        double pitch = 0;
        /// The lowest that it will go.
        double lowestPitch = 0;
        /// Of a sample.
        int channel = 0;
        std::uint64_t seed = 0;
    };

    explicit Oscillator(int rate) : rate_(rate), string_(rate) {}

    /// The instrument must last until the note has ended.
    void start(const Instrument& instrument, const Start& start);
    /// False once it has no more to give.
    bool render(Block& out, double pitch);

private:
    [[nodiscard]] double stepAt(double pitch) const;
    void renderPeriodic(Block& out);
    void renderModulated(Block& out);
    /// Adds to `out`.
    void addWave(Block& out, std::uint32_t& phase, double step, float gain) const;

    double rate_;
    const WaveTables* tables_ = &WaveTables::get();
    const Instrument* instrument_ = nullptr;
    double pitch_ = 0;
    /// In turns a frame; for a sample, in its own frames.
    double step_ = 0;
    /// The second is that of a detuned twin, or of a modulator.
    std::array<std::uint32_t, 2> phases_{};
    double spread_ = 1;
    double index_ = 0;
    double indexFall_ = 1;
    float depth_ = 0;
    Hiss hiss_;
    PluckedString string_;
    SampleReader reader_;
};

}  // namespace errant::sound
