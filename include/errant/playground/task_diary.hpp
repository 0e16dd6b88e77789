#pragma once

#include <errant/playground/sprite.hpp>

#include <array>

namespace errant {

/// The latest changes in what a sprite is doing, for the tools and the dump. Its tasks write it, if
/// its playground keeps diaries. It is saved, but is no part of the hash, so game logic must not
/// read it.
class TaskDiary : public detail::Pooled<TaskDiary, 8> {
public:
    /// So that a busy agent's strolls and pauses do not push out the rest, few of them are kept.
    static constexpr std::size_t mostEntries = 10;
    static constexpr std::size_t mostRoutine = 4;

    /// Many sprites may share one.
    using Text = std::shared_ptr<const std::string>;
    struct Entry {
        Tick at : 63 = 0;
        bool isRoutine : 1 = false;
        /// As "journey gave up: the door is in the way".
        Text text{};

        void describe(Fields& fields);
    };

    /// True if the sprite is in a playground that keeps diaries.
    static bool isKeptFor(const Sprite& sprite);
    /// These two do nothing unless it is.
    static void note(Sprite& sprite, std::string text);
    static void note(Sprite& sprite, Text text, bool isRoutine);
    /// Oldest first.
    static std::span<const Entry> of(const Sprite& sprite);

    void describeValue(Fields& fields);

private:
    std::size_t count_ = 0;
    std::array<Entry, mostEntries> entries_{};
};

}  // namespace errant
