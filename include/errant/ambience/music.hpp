#pragma once

#include <errant/agency/responsibility.hpp>
#include <errant/core/interned.hpp>
#include <errant/sound/music_theme.hpp>

namespace errant {

/// The music of a place. Give it to a local power, beside its `Biome`; or to any sprite, for the
/// ground that its shape covers; or to the playground, for everywhere else. It cannot affect play.
class Music : public Responsibility<Music> {
public:
    explicit Music(MusicTheme theme = {}) : theme_(std::move(theme)) {}

    [[nodiscard]] const MusicTheme& theme() const { return *theme_; }
    void describe(Fields& fields) override { fields.cosmetics(theme_); }

private:
    Interned<MusicTheme> theme_;
};

}  // namespace errant
