#pragma once

#include <errant/behavior/mission.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/playground/command.hpp>
#include <errant/story/dialogue.hpp>

namespace errant {

/// What a sprite has while it talks or trades with another. The world goes on meanwhile, and it
/// ends if the two part, this one strikes or is struck, or the other dies or becomes a foe. Remove
/// it to take leave.
class Conversation : public Responsibility<Conversation, SpriteComponent> {
public:
    /// How far apart the two can be, from edge to edge, in metres.
    static constexpr double farthest = 2.2;

    struct Answer {
        std::string text;
        bool isOpen = true;
    };

    /// At the start of the speaker's `Dialogue`. It does nothing if no line of that is open.
    static void begin(Sprite& listener, Sprite& speaker);
    /// Goes to a `Merchant`'s wares, until `answer(0)` goes back to any line under way.
    static void trade(Sprite& customer, Sprite& merchant);

    /// Null if it went by the effects of its last line, which stays.
    [[nodiscard]] Sprite* partner() const { return partner_.get(); }
    [[nodiscard]] bool isTrading() const { return isTrading_; }
    /// It changes with each line, so that an answer to an earlier one can be told.
    [[nodiscard]] std::uint32_t turn() const { return turn_; }
    /// These three are in the player's language. There is always an answer that is open.
    [[nodiscard]] std::string speaker() const;
    [[nodiscard]] std::string says() const;
    [[nodiscard]] std::vector<Answer> answers() const;

    /// By its index in `answers`. False if there is none such, or it is not open.
    bool answer(std::size_t index);

    void attached() override { agency().listen<&Conversation::onHurt>(*this); }
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    /// The choice is null for the answer that only goes on.
    struct Option {
        const Dialogue::Choice* choice;
        bool isOpen;
    };

    static Conversation& open(Sprite& listener, Sprite& speaker);
    [[nodiscard]] std::vector<Option> options() const;
    [[nodiscard]] std::string fill(const Sentence& words) const;
    void goTo(const Dialogue* dialogue, const std::vector<std::string>& names);
    void onHurt(const Hurt& hurt);
    [[nodiscard]] bool isEstranged() const;
    [[nodiscard]] std::string errandOnOffer() const;
    /// True if what has happened since the line began has made it void.
    [[nodiscard]] bool isOvertaken() const;

    Handle<Sprite> partner_;
    std::string partnerLabel_;
    Vec2 place_;
    std::string lineName_;
    Dialogue::Line line_;
    /// What the partner had to give when the line began.
    std::string errand_;
    /// The dialogue itself has removed the partner, or made it a foe.
    bool isLastWord_ = false;
    bool isTrading_ = false;
    std::uint32_t turn_ = 0;
};

/// What a creature does while it is talked to: it stands, and faces the other.
class Attending : public Mission {
public:
    explicit Attending(Handle<Sprite> listener = {}) : listener_(listener) {}

    [[nodiscard]] std::string doing() const override {
        return "talking with " + inWords(listener_);
    }
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    void next() override;

    Handle<Sprite> listener_;
};

/// For the interface: gives an answer in the turn that the player saw, or with none takes leave.
class AnswerCommand : public Command {
public:
    AnswerCommand() = default;
    AnswerCommand(const Conversation& conversation, std::optional<std::size_t> answer)
        : listener_(conversation.sprite()), turn_(conversation.turn()), answer_(answer) {}

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> listener_;
    std::uint32_t turn_ = 0;
    std::optional<std::size_t> answer_;
};

}  // namespace errant
