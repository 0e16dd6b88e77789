#pragma once

#include <errant/behavior/quest.hpp>
#include <errant/combat/effect.hpp>
#include <errant/story/sentence.hpp>

#include <deque>

namespace errant {

/// A quest, as a journal has it.
struct Errand {
    enum class Status : std::uint8_t { open, done, failed };

    /// What dialogues know it by. It is the title too, unless there is one.
    std::string name{};
    /// A key for `Playground::text`.
    std::string title{};
    Sentence brief{};
    std::unique_ptr<QuestGoal> goal{};
    /// When it is done, and when it fails. Their source is the giver, if that is there.
    Effects reward{};
    Effects penalty{};

    Handle<Sprite> giver{};
    Status status = Status::open;
    /// What has befallen it, oldest first.
    std::vector<Sentence> notes{};

    [[nodiscard]] const std::string& heading() const { return title.empty() ? name : title; }
    /// Throws if the class of a goal is not defined.
    [[nodiscard]] Errand copy(const TypeRegistry& types) const;

    void describe(Fields& fields);
};

/// The signal that the playground's agency gets when a quest has become impossible. It fails
/// unless a listener changes that.
struct ErrandInDoubt {
    Sprite& agent;
    Errand& errand;
};

/// The signal that an agent's agency gets when a quest of its journal is done or has failed, and
/// then the playground's.
struct ErrandEnded {
    Sprite& agent;
    const Errand& errand;
};

/// The quests of the hero or of any other agent, which it checks six times a second. An agent acts
/// on them if it is `Questing`.
class Journal : public Responsibility<Journal, SpriteComponent> {
public:
    /// The sprite's, which is installed if it has none.
    static Journal& of(Sprite& agent) { return agent.agency().ensure<Journal>(); }

    /// Oldest first.
    [[nodiscard]] const std::deque<Errand>& errands() const { return errands_; }
    /// Null if it has none of that name.
    [[nodiscard]] const Errand* find(std::string_view name) const;
    [[nodiscard]] Errand* find(std::string_view name);

    /// False if it has one of that name. Throws if it has no goal.
    bool add(Errand errand);
    /// These do nothing unless that one is open.
    void end(std::string_view name, Errand::Status status);
    void note(std::string_view name, Sentence words);

    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    void announce(std::string_view text, const Errand& errand, std::string_view cue) const;

    std::deque<Errand> errands_;
};

/// Pursues the open quests of its sprite's `Journal`, and succeeds when there are none.
class Questing : public Quest {
public:
    [[nodiscard]] std::string doing() const override;
    void attached() override;
    void describe(Fields& fields) override;

protected:
    /// Null for none. By default the oldest that is open, and after a mission has failed, the next.
    [[nodiscard]] virtual const Errand* chooseErrand() const;
    void next() override;

private:
    void onEnd(const TaskEnded& end);

    /// Where in the journal it begins to look.
    std::size_t from_ = 0;
};

}  // namespace errant
