#pragma once

#include <errant/agency/responsibility.hpp>
#include <errant/core/deferral.hpp>
#include <errant/core/entity.hpp>

#include <functional>
#include <vector>

namespace errant {

class TypeRegistry;
namespace detail {
struct AgencyPrefetch;
}

/// A library of components, one for each responsibility, that can change while the game runs.
/// Every morph has one, and any other object can have one as a member.
class Agency {
public:
    Agency();
    explicit Agency(AgencyHost& host) : row_(host.row()), host_(&host) { host.hosted_ = this; }
    Agency(const Agency&) = delete;
    Agency& operator=(const Agency&) = delete;
    ~Agency();

    /// Makes a component, which replaces whatever had its responsibility.
    template <IsComponent C, class... Args>
    C& install(Args&&... args) {
        std::unique_ptr<C> made = create<C>(std::forward<Args>(args)...);
        C& component = *made;
        adoptIn(C::column(), std::move(made));
        return component;
    }
    /// Installs a component from `create` or `take`.
    void adopt(std::unique_ptr<Component> component) {
        if (!component || component->column_ == 0) refuseToAdopt();
        detail::Column& column = detail::Column::numbered(component->column_);
        adoptIn(column, std::move(component));
    }

    /// The component that has `C`'s responsibility, here or by delegation, if it is a `C`.
    template <IsComponent C>
    [[nodiscard]] C* find() const {
        return C::template findIn<C>(row_);
    }
    /// As `find`, but throws if there is none.
    template <IsComponent C>
    [[nodiscard]] C& get() const {
        C* component = find<C>();
        if (component == nullptr) refuseMissing(typeid(C));
        return *component;
    }
    /// As `find`, but installs a default one if there is none.
    template <IsComponent C>
    C& ensure() {
        C* component = find<C>();
        return component != nullptr ? *component : install<C>();
    }

    /// Removes this agency's own `C` and hands it over. Null if it has none.
    template <IsComponent C>
    std::unique_ptr<C> take() {
        const C* component = find<C>();
        if (component == nullptr || &component->agency() != this) return nullptr;
        return std::unique_ptr<C>(static_cast<C*>(detach(C::columnNumber(), nullptr).release()));
    }
    /// The same for whatever has the responsibility of `like` here, be it only a delegation.
    std::unique_ptr<Component> takeRivalOf(const Component& like) {
        return held(like.column_) != nullptr ? detach(like.column_, nullptr) : nullptr;
    }

    /// Removes this agency's own `C`, or the delegation of `C`'s responsibility. In a world or
    /// playground, destruction waits for the end of the tick. Returns false if there was neither.
    template <IsComponent C>
    bool remove() {
        return removeAt(C::columnNumber(), find<C>() != nullptr);
    }

    /// Destroys a component that was taken, at the end of the tick.
    void retire(std::unique_ptr<Component> component) { host_->retire(std::move(component)); }

    /// From now on `other` answers for `C`'s responsibility, with whatever it holds at the time.
    /// Throws if that would form a cycle.
    template <IsComponent C>
    void delegate(Agency& other) {
        delegateAt(C::columnNumber(), other);
    }

    /// For a tool: has `load` set the fields of an installed component, which is then `attached`
    /// again, as by a load. It keeps its turn among the others.
    void reload(Component& component, const std::function<void()>& load);

    /// This agency's own component of that very class, or null.
    [[nodiscard]] Component* findExactly(const std::type_info& type) const;
    /// This agency's own components and delegations, oldest first.
    [[nodiscard]] detail::PooledVector<Component*> components() const;

    /// The morph that has this agency, if it is a `T`.
    template <class T>
    [[nodiscard]] T* host() const {
        return dynamic_cast<T*>(host_);
    }

    /// Has `Method`, a `void (const Signal&)`, called for each such signal while `component` is
    /// installed. Call it in `attached`: `agency().listen<&Health::onHurt>(*this)`.
    template <auto Method, class C>
    void listen(C& component) {
        using Signal = decltype(signalOf(Method));
        static constexpr Receiver receiver{
            &signalKey<Signal>, [](Component& to, const void* signal) {
                (static_cast<C&>(to).*Method)(*static_cast<const Signal*>(signal));
            }};
        listeners_.push_back({&receiver, &component});
    }
    /// Tells the listeners to this type at once, oldest first. A signal is any value.
    template <class Signal>
    void emit(const Signal& signal) {
        if (!listeners_.empty()) deliver(&signalKey<Signal>, &signal);
    }

    /// True if any component would step.
    [[nodiscard]] bool hasWork() const { return awake_ > 0; }
    /// Steps the components. A morph's agency is stepped for it.
    void step(Seconds dt);

    void describe(Fields& fields);
    /// Defines the types that any agency may hold.
    static void defineTypes(TypeRegistry& types);

private:
    friend AgencyHost;
    friend Component;
    friend detail::AgencyPrefetch;

    /// All that `step` needs to pass over a component without touching it, in one word.
    struct Stepper {
        static constexpr Tick longestNap = 16'000;

        std::uintptr_t address : 48 = 0;
        std::uintptr_t nap : 14 = 0;
        std::uintptr_t isAsleep : 1 = 0;
        std::uintptr_t isSmall : 1 = 0;

        [[nodiscard]] Component* component() const {
            return reinterpret_cast<Component*>(address);  // NOLINT(performance-no-int-to-ptr)
        }
    };

    struct Receiver {
        const char* signal;
        void (*call)(Component& component, const void* signal);
    };
    struct Listener {
        const Receiver* receiver;
        Component* component;
    };
    template <class Signal>
    static inline char signalKey = 0;
    template <class C, class Signal>
    static Signal signalOf(void (C::*method)(const Signal&));
    template <class C, class Signal>
    static Signal signalOf(void (C::*method)(const Signal&) const);

    [[nodiscard]] Component* held(detail::Column::Number column) const;
    [[nodiscard]] void* cell(detail::Column::Number column) const {
        return detail::Column::numbered(column).cell(row_);
    }
    [[nodiscard]] void*& writableCell(detail::Column::Number column) const {
        return detail::Column::numbered(column).writableCell(row_);
    }
    [[gnu::always_inline]] void place(Component& component, detail::Column& column, void* cell) {
        if (columns_.capacity() == 0) columns_.reserve(32);
        columns_.push_back(component.column_);
        void*& own = column.writableCell(row_);
        own = cell;
        // Actors made together take rising rows, in more columns than the processor can follow.
        __builtin_prefetch(&own + 24, 1);
        component.row_ = row_.index;
        component.installed_ = true;
    }
    [[gnu::always_inline]] void adoptIn(detail::Column& column,
                                        std::unique_ptr<Component> component) {
        if (component->steps_ || component->hasHooks_ || column.cell(row_) != nullptr) {
            adoptWithHooks(std::move(component));
        } else {
            Component* placed = component.release();
            place(*placed, column, placed);
        }
    }
    void adoptWithHooks(std::unique_ptr<Component> component);
    void followHost();
    void connect(Component& component);
    std::unique_ptr<Component> detach(detail::Column::Number column, Component* successor);
    std::unique_ptr<Component> unplace(detail::Column::Number column);
    bool removeAt(detail::Column::Number column, bool matches);
    void delegateAt(detail::Column::Number column, Agency& other);
    void deliver(const char* key, const void* signal);
    /// Null if it is not among them.
    Stepper* stepperOf(const Component& component);
    void countAwake(int change);
    void describeNaps(Fields& fields);
    void loadComponents(Fields& fields);
    [[noreturn]] static void refuseToAdopt();
    [[noreturn]] static void refuseMissing(const std::type_info& type);

    /// The host's, kept here too so that `find` touches one cache line less.
    detail::Row row_;
    AgencyHost* host_;
    // Entries are nulled on removal and swept later, as the lists may be in use.
    detail::PooledVector<Stepper> steppers_;
    int awake_ = 0;
    std::uint16_t emitting_ = 0;
    bool steppersChanged_ = false;
    bool ownsHost_ = false;
    detail::PooledVector<detail::Column::Number> columns_;
    detail::PooledVector<Listener> listeners_;
};

}  // namespace errant
