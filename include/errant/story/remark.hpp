#pragma once

#include <errant/playground/sprite_component.hpp>
#include <errant/story/sentence.hpp>

namespace errant {

/// A speech bubble over its sprite, which lasts as long as it takes to read.
class Remark : public Responsibility<Remark, SpriteComponent> {
public:
    /// `place` is what "{where}" stands for.
    explicit Remark(Sentence words = {}, std::optional<Vec2> place = {});

    [[nodiscard]] std::string inWords() const;

    void attached() override { agency().listen<&Remark::onDraw>(*this); }
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    void onDraw(const AboutToDraw& drawing) const;

    Sentence words_;
    std::optional<Vec2> place_;
    std::uint32_t age_ = 0;
};

/// Has its sprite make one of these remarks now and then.
class Chatter : public Responsibility<Chatter, SpriteComponent> {
public:
    explicit Chatter(std::vector<Sentence> remarks = {}, Seconds every = Seconds(25))
        : remarks_(std::move(remarks)), every_(every) {}

    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    std::vector<Sentence> remarks_;
    Seconds every_;
};

}  // namespace errant
