#pragma once

#include <errant/core/types.hpp>
#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>

#include <functional>
#include <string>

namespace errant {

/// A registry that has all of Errant's own types, for a program or a test that does without `Game`.
TypeRegistry standardTypes();

/// A whole program: the command line, a world with a playground, the window and the loop.
class Game {
public:
    using SetUp = std::function<void(Playground& playground)>;
    using Interface = std::function<void(World& world, Playground& playground)>;
    using Autoplay = std::function<void(Sprite& hero)>;

    explicit Game(std::string title);

    /// Names a class of yours: a sprite, a component, a goal or a command. Dumps use the name.
    template <std::derived_from<Described> T>
    void define(std::string_view name) {
        types_.define<T>(name);
    }
    [[nodiscard]] const TypeRegistry& types() const { return types_; }

    /// `build` adds widgets to the world and binds actions, once the playground is ready. What it
    /// adds may read the playground, but changes it only by posting commands.
    void setInterface(Interface build) { interface_ = std::move(build); }
    /// `install` gives the hero a mission or a quest for `--autoplay`. By default it wanders.
    void setAutoplay(Autoplay install) { autoplay_ = std::move(install); }

    /// Plays until the window is closed, and returns the exit status: 0, 1 for bad data or a failed
    /// run, 2 for bad usage. `setUp` fills the playground of a new game. It throws nothing.
    int run(int argc, const char* const* argv, const SetUp& setUp);
    /// Ends `run` after this tick.
    void quit() { quitting_ = true; }

private:
    friend class Run;

    std::string title_;
    TypeRegistry types_;
    Interface interface_;
    Autoplay autoplay_;
    bool quitting_ = false;
};

}  // namespace errant
