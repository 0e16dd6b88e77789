#include "sound/filter.hpp"

#include <algorithm>
#include <numbers>

namespace errant::sound {
namespace {

/// Makes rows of columns.
[[gnu::always_inline]] inline void transpose(Floats& a, Floats& b, Floats& c, Floats& d) {
    const Floats abFirst = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    const Floats abLast = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    const Floats cdFirst = __builtin_shufflevector(c, d, 0, 4, 1, 5);
    const Floats cdLast = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    a = __builtin_shufflevector(abFirst, cdFirst, 0, 1, 4, 5);
    b = __builtin_shufflevector(abFirst, cdFirst, 2, 3, 6, 7);
    c = __builtin_shufflevector(abLast, cdLast, 0, 1, 4, 5);
    d = __builtin_shufflevector(abLast, cdLast, 2, 3, 6, 7);
}

}  // namespace

/// Up to four filters, one in each lane.
class TwoPole::Four {
public:
    Four(std::span<const Job> jobs, Block& spare)
        : jobs_(jobs), blocks_{&spare, &spare, &spare, &spare} {
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            const TwoPole& own = *jobs[i].filter;
            blocks_[i] = jobs[i].block;
            toBand_.set(i, own.toBand_);
            toLow_.set(i, own.toLow_);
            toOutput_.set(i, own.toOutput_);
            band_[i] = own.band_;
            low_[i] = own.low_;
        }
    }

    [[gnu::always_inline]] void run(std::size_t quad) {
        Floats a = (*blocks_[0])[quad];
        Floats b = (*blocks_[1])[quad];
        Floats c = (*blocks_[2])[quad];
        Floats d = (*blocks_[3])[quad];
        transpose(a, b, c, d);
        a = next(a);
        b = next(b);
        c = next(c);
        d = next(d);
        transpose(a, b, c, d);
        (*blocks_[0])[quad] = a;
        (*blocks_[1])[quad] = b;
        (*blocks_[2])[quad] = c;
        (*blocks_[3])[quad] = d;
    }

    void finish() const {
        for (std::size_t i = 0; i < jobs_.size(); ++i) {
            TwoPole& own = *jobs_[i].filter;
            own.band_ = band_[i];
            own.low_ = low_[i];
            // Smaller numbers are slow to work with.
            if (std::abs(own.band_) + std::abs(own.low_) < 1e-12F) own.clear();
        }
    }

private:
    struct FourWeights {
        Floats input{};
        Floats band{};
        Floats low{};

        void set(std::size_t lane, const Weights& weights) {
            input[lane] = weights.input;
            band[lane] = weights.band;
            low[lane] = weights.low;
        }
    };

    [[gnu::always_inline]] Floats next(Floats input) {
        const Floats band = band_;
        const Floats low = low_;
        band_ = toBand_.input * input + toBand_.band * band + toBand_.low * low;
        low_ = toLow_.input * input + toLow_.band * band + toLow_.low * low;
        return toOutput_.input * input + toOutput_.band * band + toOutput_.low * low;
    }

    std::span<const Job> jobs_;
    std::array<Block*, lanes> blocks_;
    FourWeights toBand_;
    FourWeights toLow_;
    FourWeights toOutput_;
    Floats band_{};
    Floats low_{};
};

void TwoPole::set(Instrument::Filter kind, double cutoff, double resonance) {
    const float slope =
        std::tan(static_cast<float>(std::numbers::pi * std::clamp(cutoff, 1e-4, 0.45)));
    const auto damping = static_cast<float>(std::numbers::sqrt2 * (1 - 0.96 * resonance));
    const float first = 1 / (1 + slope * (slope + damping));
    const float second = slope * first;
    const float third = slope * second;
    const Weights band{second, first, -second};
    const Weights low{third, second, 1 - third};
    toBand_ = {2 * band.input, 2 * band.band - 1, 2 * band.low};
    toLow_ = {2 * low.input, 2 * low.band, 2 * low.low - 1};

    const Weights passed{damping * band.input, damping * band.band, damping * band.low};
    const Weights high{1 - passed.input - low.input, -passed.band - low.band,
                       -passed.low - low.low};
    toOutput_ = kind == Instrument::Filter::bandpass ? passed : low;
    if (kind == Instrument::Filter::highpass) toOutput_ = high;
}

void TwoPole::run(std::span<const Job> jobs) {
    Block spare{};
    const auto takeFour = [&] {
        const std::span<const Job> some = jobs.first(std::min(lanes, jobs.size()));
        jobs = jobs.subspan(some.size());
        return Four(some, spare);
    };
    while (!jobs.empty()) {
        Four first = takeFour();
        Four second = takeFour();
        for (std::size_t quad = 0; quad < blockQuads; ++quad) {
            first.run(quad);
            second.run(quad);
        }
        first.finish();
        second.finish();
    }
}

}  // namespace errant::sound
