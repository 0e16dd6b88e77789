#pragma once

#include "content/graph.hpp"

#include <unordered_map>
#include <unordered_set>

namespace errant::content {

struct Library;

/// The state of checking one value, which is read again and again until every choice in it has been
/// tried, and both ends of every roll, and then some mixtures of them.
class Trial {
public:
    /// Stands for the choice that a value lies within.
    using Within = int;
    static constexpr Within withinNone = -1;

    Trial(Library& checked, std::string subjectName, bool isUnfinished)
        : library(checked), subject(std::move(subjectName)), isLenient(isUnfinished) {}

    /// Which of `count` ways to take this time. It sets `within` to this choice.
    std::size_t way(const Node& choice, std::size_t count, Within& within);
    /// Ends a reading. False if there is nothing left to try.
    bool advance();

    [[nodiscard]] bool isMixing() const { return mixtures_ > 0; }

    Library& library;
    /// The name of the component, to begin messages.
    std::string subject;
    /// Nothing is required of an abstract template.
    bool isLenient;
    /// Values that made a `describe` throw, and are passed over so as to reach those after them.
    std::unordered_set<const Node*> spoilt;
    /// What this reading would spawn.
    std::vector<Edge> contained;
    bool usesLuck = false;
    bool usesLinks = false;
    bool usesPalette = false;

private:
    struct Cursor {
        std::size_t at = 0;
        std::size_t count = 0;
        int movedIn = -1;
    };
    struct Visit {
        Cursor* cursor;
        Within within;
        bool holdsUnfinished = false;
    };

    std::unordered_map<const Node*, Cursor> cursors_;
    std::vector<Visit> visits_;
    int readings_ = 0;
    /// How many readings have mixed the choices at random.
    int mixtures_ = 0;
    Random random_;
};

}  // namespace errant::content
