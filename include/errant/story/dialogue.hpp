#pragma once

#include <errant/motion/offer.hpp>
#include <errant/story/requirement.hpp>
#include <errant/story/sentence.hpp>

#include <map>
#include <set>

namespace errant {

/// Offers a `Conversation`: lines by name, each with choices that lead to others.
///
/// Where several lines are named, it is the first whose conditions hold; with none, the talk ends.
class Dialogue : public Offer {
public:
    struct Choice {
        Sentence text{};
        std::vector<std::string> to{};
        Requirements conditions{};
        Effects effects{};
        bool isOnce = false;
        /// It shows, greyed, while its conditions do not hold.
        bool teases = false;

        void describe(Fields& fields);
    };

    struct Line {
        /// Its blanks are {speaker}, {listener}, {news} for what the listener has last learnt, and
        /// the `Scenario`'s {errand} and {victory}.
        Sentence says{};
        std::vector<Choice> choices{};
        /// For when no choice is open.
        std::vector<std::string> to{};
        Requirements conditions{};
        /// As it is said.
        Effects effects{};

        void describe(Fields& fields);
    };

    using Lines = std::map<std::string, Line>;

    Dialogue() : Offer("talk to", Seconds(0.1)) {}
    /// Throws if a line is missing or cannot be reached.
    explicit Dialogue(Lines lines, std::vector<std::string> start = {"start"});

    [[nodiscard]] std::string verbFor(const Sprite& actor, const Sprite& thing) const override;
    void describe(Fields& fields) override;

private:
    friend class Conversation;

    /// Each is the name at fault, and a message.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> faults() const;
    [[nodiscard]] const Lines::value_type* firstOpen(const std::vector<std::string>& names,
                                                     const Occasion& occasion) const;
    void carryOut(Sprite& actor, Sprite& thing) override;

    Lines lines_;
    std::vector<std::string> start_{"start"};
    /// The line and the text of each choice that is for once, and has been made.
    std::set<std::pair<std::string, std::string>> spent_;
};

}  // namespace errant
