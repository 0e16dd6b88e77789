#include "sound/reverb.hpp"

namespace errant::sound {

Reverb::Delay::Delay(double seconds, double rate)
    : frames_(std::max(blockFrames, static_cast<std::size_t>(seconds * rate)) | 1U),
      lap_(((frames_ + lanes) / blockFrames + 1) * blockFrames),
      memory_(2 * lap_) {}

void Reverb::Delay::write(const Block& block) {
    std::memcpy(&memory_[at_], block.data(), sizeof block);
    std::memcpy(&memory_[at_ + lap_], block.data(), sizeof block);
    at_ = at_ + blockFrames < lap_ ? at_ + blockFrames : 0;
}

// No two lengths have a simple ratio, so that echoes do not pile up.
Reverb::Reverb(int rate) : rate_(rate) {
    for (const double seconds : {0.0031, 0.0047, 0.0083, 0.0127})
        diffusers_.emplace_back(seconds, rate_);
    for (const double seconds : {0.0233, 0.0293, 0.0367, 0.0419, 0.0503, 0.0593, 0.0673, 0.0797})
        lines_.emplace_back(seconds, rate_);
}

void Reverb::follow() {
    if (now_ == wanted_) return;
    const double share = tail_ > 0 ? blockFrames / rate_ / 0.3 : 1;
    double seconds = now_.seconds.count();
    approach(seconds, wanted_.seconds.count(), share);
    now_.seconds = Seconds(seconds);
    approach(now_.reverb, wanted_.reverb, share);
    approach(now_.damping, wanted_.damping, share);
    // The root of 8 is for the mixing.
    for (std::size_t i = 0; i < lineCount; ++i)
        gains_[i] = static_cast<float>(
            fallOver(static_cast<double>(lines_[i].frames()) / rate_, seconds) / std::sqrt(8.0));
}

void Reverb::add(const Block& input, Stereo& out) {
    follow();
    Floats energy{};
    for (const Floats four : input) energy += four * four;
    if (energy[0] + energy[1] + energy[2] + energy[3] > 1e-12F)
        tail_ = 0.2 + 2 * std::max(now_.seconds, wanted_.seconds).count();
    if (tail_ <= 0) return;
    tail_ -= blockFrames / rate_;

    Block diffused = input;
    for (Delay& diffuser : diffusers_) {
        constexpr float gain = 0.6F;
        Block kept;
        const float* past = diffuser.past();
        for (std::size_t i = 0; i < blockQuads; ++i) {
            const Floats delayed = loadFour(past + i * lanes);
            // The offset keeps what dies away from becoming too small to work with quickly.
            kept[i] = diffused[i] + gain * delayed + 1e-15F;
            diffused[i] = delayed - gain * kept[i];
        }
        diffuser.write(kept);
    }

    std::array<const float*, lineCount> past{};
    for (std::size_t line = 0; line < lineCount; ++line) past[line] = lines_[line].past();
    const auto dulling = static_cast<float>(now_.damping);
    // Long echoes pile up, and would else be louder too.
    const auto wet =
        static_cast<float>(now_.reverb / std::sqrt(std::max(1.0, now_.seconds.count())));
    Ramp wets(wet_, wet);
    wet_ = wet;
    std::array<Block, lineCount> fed;
    for (std::size_t i = 0; i < blockQuads; ++i) {
        std::array<Floats, lineCount> echoes;
#pragma GCC unroll 8
        for (std::size_t line = 0; line < lineCount; ++line) {
            const float* at = past[line] + i * lanes;
            const Floats now = loadFour(at);
            const Floats smooth =
                0.25F * (now + loadFour(at - 1) + loadFour(at - 2) + loadFour(at - 3));
            echoes[line] = (now + (smooth - now) * dulling) * gains_[line];
        }
        const Floats level = wets.next();
        out.left[i] += (echoes[0] - echoes[2] + echoes[5] - echoes[7]) * level;
        out.right[i] += (echoes[1] - echoes[3] + echoes[4] - echoes[6]) * level;
        // Hadamard's matrix gives each line some of every other, and loses nothing.
#pragma GCC unroll 3
        for (std::size_t apart = 1; apart < lineCount; apart *= 2) {
#pragma GCC unroll 8
            for (std::size_t line = 0; line < lineCount; ++line) {
                if ((line & apart) != 0) continue;
                const Floats first = echoes[line];
                echoes[line] = first + echoes[line + apart];
                echoes[line + apart] = first - echoes[line + apart];
            }
        }
#pragma GCC unroll 8
        for (std::size_t line = 0; line < lineCount; ++line)
            fed[line][i] = line % 3 == 0 ? echoes[line] - diffused[i] : echoes[line] + diffused[i];
    }
    for (std::size_t line = 0; line < lineCount; ++line) lines_[line].write(fed[line]);
}

}  // namespace errant::sound
