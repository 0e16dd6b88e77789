#include "ambience/repertoire.hpp"
#include "ambience/surroundings.hpp"

#include <errant/ambience/acoustics.hpp>
#include <errant/ambience/music.hpp>
#include <errant/ambience/soundscape.hpp>
#include <errant/core/types.hpp>

namespace errant {
namespace {

constexpr Tick stepsBetweenSurveys = 15;
/// So that a walk along a border does not change the music at every bar.
constexpr int surveysToSettle = 6;

}  // namespace

struct Soundscape::Parts {
    /// What starts afresh with each playground.
    struct Scene {
        Scene(Mixer& mixer, const Playground& playground)
            : stagehand(mixer, playground.seed()),
              surroundings(player, hums, playground.seed()),
              lastTick(playground.now()) {}

        ambience::Stagehand stagehand;
        ambience::CuePlayer player{stagehand};
        ambience::Hums hums{stagehand};
        ambience::Surroundings surroundings;
        Tick lastTick;
        Tick steps = 0;
        /// From 0 to 1, for the blows that have been heard of late.
        double clamour = 0;
        const Catalog* content = nullptr;
    };

    void followTheme(const ambience::Ear& ear) {
        MusicTheme here = ambience::themeAt(ear.playground(), ear.place()).tamed();
        const Catalog* content = ear.playground().content().get();
        const bool isAtOnce =
            std::exchange(scene->content, content) != content || scene->steps == 0;
        elsewhereFor = here == theme ? 0 : elsewhereFor + 1;
        if (elsewhereFor > 0 && (isAtOnce || elsewhereFor >= surveysToSettle) &&
            mixer.setMusic(here)) {
            theme = std::move(here);
            elsewhereFor = 0;
        }
    }

    void survey(const ambience::Ear& ear) {
        scene->surroundings.survey(ear);
        followTheme(ear);
        mixer.setReverberation(ambience::reverberationAt(ear.playground(), ear.place()));
        scene->clamour *= 0.92;
        const double usual = std::max(scene->surroundings.threat(ear),
                                      scene->clamour * (ear.hero() != nullptr ? 0.4 : 1));
        // One that throws is not put back, and so does so only once.
        DangerMeasure own = std::exchange(measure, {});
        danger = own ? own(ear.playground(), usual) : usual;
        measure = std::move(own);
        mixer.setDanger(danger);
    }

    Mixer& mixer;
    std::optional<Scene> scene{};
    DangerMeasure measure{};
    double danger = 0;
    std::optional<MusicTheme> theme{};
    int elsewhereFor = 0;
};

Soundscape::Soundscape(Mixer& mixer, Playground& playground) : parts_(new Parts{mixer}) {
    listenTo(playground);
}

Soundscape::~Soundscape() { parts_->mixer.stopEffects(); }

void Soundscape::listenTo(Playground& playground) {
    if (parts_->scene) parts_->mixer.stopEffects();
    attend(&playground);
    parts_->scene.emplace(parts_->mixer, playground);
}

void Soundscape::setDangerMeasure(DangerMeasure measure) { parts_->measure = std::move(measure); }

double Soundscape::danger() const { return parts_->danger; }

void Soundscape::hear(const Cue& cue) {
    if (attended() == nullptr) return;
    const ambience::Ear ear(*attended());
    Parts::Scene& scene = *parts_->scene;
    if (cue.source != nullptr && (cue.name == "hit" || cue.name == "block") &&
        ear.distanceTo(cue.source->place()) < 20)
        scene.clamour += 0.1 * (1 - scene.clamour);
    scene.player.play(cue, ear);
}

void Soundscape::step() {
    Playground* playground = attended();
    if (playground == nullptr) return;
    const ambience::Ear ear(*playground);
    Parts::Scene& scene = *parts_->scene;
    parts_->mixer.setPaused(playground->isPaused());
    if (scene.steps % stepsBetweenSurveys == 0) parts_->survey(ear);
    ++scene.steps;
    if (const Tick ticks = playground->now() - std::exchange(scene.lastTick, playground->now());
        ticks > 0)
        scene.surroundings.follow(ear, ticks);
    if (!playground->isPaused()) scene.hums.step(ear);
    scene.player.step();
    scene.stagehand.step(ear);
}

void Soundscape::defineTypes(TypeRegistry& types) {
    types.defineYieldingToFields<Sounds>("Sounds");
    types.defineYieldingToFields<Music>("Music");
    types.defineYieldingToFields<Acoustics>("Acoustics");
}

}  // namespace errant
