#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/core/types.hpp>
#include <errant/morphic/tween.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

// Reads or sets one field as up to four numbers, and passes over all the others.
class OneField final : public Format {
public:
    OneField(Purpose purpose, std::string_view name, int occurrence, std::span<double> numbers)
        : Format(purpose), name_(name), occurrence_(occurrence), numbers_(numbers) {}

    /// Returns how many fields have the name.
    int visit(Described& object) {
        Fields fields(*this);
        object.describe(fields);
        return seen_;
    }

    [[nodiscard]] bool isPartial() const override { return true; }
    bool field(std::string_view name) override { return name == name_ && ++seen_ == occurrence_; }

    void numbers(std::span<double> values) override {
        if (values.size() != numbers_.size()) refuse();
        if (purpose() == Purpose::load) {
            std::ranges::copy(numbers_, values.begin());
        } else {
            std::ranges::copy(values, numbers_.begin());
        }
    }
    void value(double& value) override { numbers({&value, 1}); }
    void value(std::int64_t& value) override {
        auto number = static_cast<double>(value);
        numbers({&number, 1});
        value = std::llround(number);
    }
    void value(std::uint64_t& value) override {
        auto number = static_cast<double>(value);
        numbers({&number, 1});
        value = static_cast<std::uint64_t>(std::llround(std::max(0.0, number)));
    }
    void color(std::uint32_t& rgba) override {
        std::array<double, 4> channels{};
        for (std::size_t i = 0; i < 4; ++i) channels[i] = (rgba >> (24 - 8 * i)) & 0xffU;
        numbers(channels);
        for (const double channel : channels) {
            rgba = rgba << 8U |
                   static_cast<std::uint32_t>(std::lround(std::clamp(channel, 0.0, 255.0)));
        }
    }

    void identity(Entity& /*entity*/, EntityId& /*id*/) override { refuse(); }
    void value(bool& /*value*/) override { refuse(); }
    void value(std::string& /*value*/) override { refuse(); }
    bool present(bool /*isPresent*/) override { refuse(); }
    void beginRecord() override { refuse(); }
    void endRecord() override {}
    std::size_t beginList(std::size_t /*size*/) override { refuse(); }
    void endList() override {}

private:
    [[noreturn]] void refuse() const {
        const char* kind = numbers_.size() == 2 ? "Vec2" : "number or an Angle";
        throw Error(fmt::format("cannot tween \"{}\": it is not a {}", name_,
                                numbers_.size() == 4 ? "Color" : kind));
    }

    std::string_view name_;
    int occurrence_;
    int seen_ = 0;
    std::span<double> numbers_;
};

}  // namespace

double ease(Easing easing, double progress) {
    const double left = 1 - progress;
    switch (easing) {
        case Easing::in: return progress * progress;
        case Easing::out: return 1 - left * left;
        case Easing::inOut: return progress * progress * (3 - 2 * progress);
        case Easing::overshoot: return 1 + left * left * (1.7 - 2.7 * left);
        case Easing::linear: break;
    }
    return progress;
}

Tween::Tween(Described& object, std::string field, const TweenTarget& target, Seconds duration,
             Easing easing)
    : field_(std::move(field)),
      occurrence_(OneField(Format::Purpose::show, field_, 0, {}).visit(object)),
      from_(target.numbers_.size()),
      to_(target.numbers_),
      duration_(std::max<Tick>(1, toTicks(duration))),
      easing_(easing) {
    if (occurrence_ == 0) {
        throw Error(fmt::format("cannot tween \"{}\": {} describes no such field", field_,
                                cppName(typeid(object))));
    }
    for (const double number : to_) {
        if (!std::isfinite(number))
            throw Error(fmt::format("cannot tween \"{}\" to {}", field_, number));
    }
    OneField(Format::Purpose::show, field_, occurrence_, from_).visit(object);
    if (target.isDirection_)
        from_[0] = to_[0] + Angle::radians(from_[0] - to_[0]).wrapped().inRadians();
    if (to_.size() == 4 && from_[3] == 0) std::copy_n(to_.begin(), 3, from_.begin());
}

void Tween::advance(Described& object) {
    ++elapsed_;
    const double done =
        ease(easing_, static_cast<double>(elapsed_) / static_cast<double>(duration_));
    std::array<double, 4> now{};
    for (std::size_t i = 0; i < to_.size(); ++i) {
        const bool isFadingOut = to_.size() == 4 && to_[3] == 0 && i < 3;
        now.at(i) =
            isDone() ? to_[i] : from_.at(i) + (to_[i] - from_.at(i)) * (isFadingOut ? 0 : done);
    }
    const std::string field = field_;  // The field's setter may cancel this tween.
    OneField(Format::Purpose::load, field, occurrence_, {now.data(), to_.size()}).visit(object);
}

void Tween::describe(Fields& fields) {
    fields("field", field_);
    fields("occurrence", occurrence_);
    fields("from", from_);
    fields("to", to_);
    fields("elapsed", elapsed_);
    fields("duration", duration_);
    fields("easing", easing_);
    if (to_.size() > 4 || from_.size() != to_.size() || elapsed_ < 0 || elapsed_ > duration_ ||
        duration_ > toTicks(Seconds(1e12))) {
        throw Error("the tween is not one that could have been started");
    }
}

}  // namespace errant
