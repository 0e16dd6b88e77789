#include "app/player_settings.hpp"

#include "app/notice.hpp"

#include <errant/core/log.hpp>

#include <cmath>

namespace errant {
namespace {

void warnOfSettings(World& world, const std::string& message) {
    logWarning(message);
    showNotice(world, message, 15s);
}

}  // namespace

void PlayerSettings::keepIn(SettingsFile file) {
    file_ = std::move(file);
    try {
        chosen_ = written_ = tried_ = file_->read();
    } catch (const Error& error) {
        damage_ = error.what();
    }
    world_.actions().setRebindings(chosen_.keys);
}

void PlayerSettings::tellOfDamage() const {
    if (!damage_.empty())
        warnOfSettings(world_,
                       "The settings file is damaged, so the defaults are in use. " + damage_);
}

double& PlayerSettings::volume(Dial dial) const {
    if (dial == Dial::masterVolume) return volumes_.master;
    return dial == Dial::musicVolume ? volumes_.music : volumes_.effects;
}

double PlayerSettings::factor(Dial dial) const {
    return dial == Dial::uiScale ? world_.uiScale() : volume(dial);
}

void PlayerSettings::apply(Dial dial) {
    if (applied_[dial] != factor(dial)) defaults_[dial] = factor(dial);
    std::optional<int> wanted = chosen_.percents[dial];
    if (dial == Dial::musicVolume && !chosen_.isMusicOn.value_or(true)) wanted = 0;
    if (forced_[dial]) wanted = forced_[dial];
    const double value = applied_[dial].emplace(wanted ? *wanted / 100.0 : defaults_[dial]);
    if (dial != Dial::uiScale) {
        volume(dial) = value;
    } else if (value != world_.uiScale()) {
        world_.setUiScale(value);
    }
}

void PlayerSettings::apply() {
    for (const Dial dial : allDials) apply(dial);
}

int PlayerSettings::percent(Dial dial) const {
    return static_cast<int>(std::lround(100 * factor(dial)));
}

void PlayerSettings::setPercent(Dial dial, int percent) {
    forced_[dial].reset();
    chosen_.percents[dial] = std::clamp(percent, rangeOf(dial).least, rangeOf(dial).most);
    if (dial == Dial::musicVolume) {
        chosen_.isMusicOn.reset();
        resumed_.reset();
    }
    apply(dial);
}

bool PlayerSettings::toggleMusic() {
    constexpr Dial music = Dial::musicVolume;
    if (volumes_.music > 0) {
        chosen_.isMusicOn = false;
        if (forced_[music]) resumed_ = std::exchange(forced_[music], std::nullopt);
        apply(music);
        return false;
    }
    chosen_.isMusicOn.reset();
    forced_[music] = std::exchange(resumed_, std::nullopt);
    if (chosen_.percents[music] == 0) chosen_.percents[music].reset();
    apply(music);
    if (volumes_.music == 0) setPercent(music, 100);
    return true;
}

void PlayerSettings::setFullScreen(bool isFull) {
    chosen_.isFullScreen = isFull ? std::optional(true) : std::nullopt;
}

void PlayerSettings::reset() {
    chosen_ = {};
    apply();
    Actions& actions = world_.actions();
    for (const std::string& action : actions.names())
        actions.rebind(action, actions.defaultsOf(action));
}

void PlayerSettings::step() {
    if (world_.now() >= nextWrite_) flush();
}

void PlayerSettings::flush() {
    if (!file_) return;
    if (const Rebindings& keys = world_.actions().rebindings(); keys != chosen_.keys)
        chosen_.keys = keys;
    if (chosen_ == tried_) return;
    tried_ = chosen_;
    nextWrite_ = world_.now() + toTicks(500ms);
    try {
        if (const std::optional<std::string> aside = file_->setAsideIfDamaged())
            warnOfSettings(world_, "The damaged settings file is kept as " + *aside);
        file_->update(written_, chosen_);
        written_ = chosen_;
    } catch (const Error& error) {
        warnOfSettings(world_, std::string("The settings cannot be saved: ") + error.what());
    }
}

}  // namespace errant
