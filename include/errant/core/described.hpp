#pragma once

#include <memory>
#include <utility>

namespace errant {

class Fields;

/// An object that lists its state in `describe`: a morph, a component, a goal, a command.
class Described {
public:
    Described() = default;
    Described(const Described&) = delete;
    Described& operator=(const Described&) = delete;
    virtual ~Described() = default;

    /// Lists every field that is state, after calling the base class's `describe`.
    virtual void describe(Fields& /*fields*/) {}

    /// Lets a base class see which of its virtual functions `T` overrides. `create` calls it.
    template <class T>
    static void noteOverrides(T& /*object*/) {}
};

/// Makes a morph or a component that has no owner yet. Unlike `std::make_unique`, it notes which
/// hooks `T` leaves alone, so that they cost nothing.
template <class T, class... Args>
std::unique_ptr<T> create(Args&&... args) {
    auto object = std::make_unique<T>(std::forward<Args>(args)...);
    T::template noteOverrides<T>(*object);
    return object;
}

}  // namespace errant
