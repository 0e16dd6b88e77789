#pragma once

#include "ambience/stagehand.hpp"

#include <errant/sound/speech.hpp>

#include <map>

namespace errant::ambience {

/// Has creatures speak, each kind with its instrument and each individual in its own way.
class Voices {
public:
    /// How far a voice carries, in metres.
    static constexpr double range = 26;

    explicit Voices(Stagehand& stagehand) : stagehand_(stagehand) {}

    static bool isMood(std::string_view name);
    /// The setting has a source.
    void speak(std::string_view mood, const Stagehand::Setting& setting);

private:
    struct Known {
        Speech given;
        Speech whole;
    };

    const Speech& speechOf(const Sprite& speaker, const Speech& given);

    Stagehand& stagehand_;
    /// By kind.
    std::map<std::string, Known, std::less<>> known_;
};

}  // namespace errant::ambience
