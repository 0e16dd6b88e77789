#include "agency/delegation.hpp"
#include "agency/step_meter.hpp"
#include "core/insertion_sort.hpp"

#include <errant/agency/agency.hpp>
#include <errant/core/types.hpp>

#include <algorithm>

namespace errant {

using detail::Column;
using detail::Delegation;

namespace {

constexpr int maxSignalDepth = 64;

Component* componentIn(void* cell) {
    return detail::isDelegated(cell) ? &Delegation::inCell(cell) : static_cast<Component*>(cell);
}

void* cellFor(Component& component) {
    // By address: comparing two types that differ would compare their names.
    return &typeid(component) == &typeid(Delegation) ? static_cast<Delegation&>(component).asCell()
                                                     : &component;
}

}  // namespace

Agency::Agency() : Agency(*new AgencyHost) { ownsHost_ = true; }

Agency::~Agency() {
    steppers_.clear();
    listeners_.clear();
    // Newest first, so that a destructor still finds what its constructor could.
    while (!columns_.empty()) {
        void*& own = writableCell(columns_.back());
        Component* component = componentIn(std::exchange(own, nullptr));
        // Actors destroyed together go newest first, so the next ones' cells and components lie
        // below.
        __builtin_prefetch(&own - 24, 1);
        __builtin_prefetch(reinterpret_cast<char*>(component) - 384);
        columns_.pop_back();
        delete component;
    }
    if (ownsHost_) delete host_;
}

Component* Agency::held(Column::Number column) const { return componentIn(cell(column)); }

detail::PooledVector<Component*> Agency::components() const {
    detail::PooledVector<Component*> all;
    all.reserve(columns_.size());
    for (const Column::Number column : columns_) all.push_back(held(column));
    return all;
}

void Agency::followHost() {
    row_ = host_->row();
    for (const Column::Number column : columns_) held(column)->row_ = row_.index;
}

void Agency::connect(Component& component) {
    place(component, Column::numbered(component.column_), cellFor(component));
    if (component.steps_) {
        component.phase_ = component.phase();
        const auto address = reinterpret_cast<std::uintptr_t>(&component);
        steppers_.push_back(
            {.address = address & 0xffff'ffff'ffffU, .isSmall = component.isSmall_});
        steppersChanged_ = true;
        countAwake(1);
    }
    component.attached();
}

void Agency::refuseToAdopt() {
    throw Error("cannot install a null component, or one that has no responsibility");
}

Component* Agency::findExactly(const std::type_info& type) const {
    for (const Column::Number column : columns_) {
        if (Component* component = held(column); typeid(*component) == type) return component;
    }
    return nullptr;
}

void Agency::adoptWithHooks(std::unique_ptr<Component> component) {
    const Deferral deferral;
    // In a loop, since the one that leaves may install another as it goes.
    for (int tries = 0; held(component->column_) != nullptr; ++tries) {
        if (tries == 16)
            throw Error(component->responsibility() + " keeps reinstalling itself when replaced");
        retire(detach(component->column_, component.get()));
    }
    Component& placed = *component.release();
    try {
        connect(placed);
    } catch (...) {
        // One that refuses its agency must not stay in it.
        if (placed.installed_) retire(unplace(placed.column_));
        throw;
    }
    if (placed.installed_) placed.installed();
}

std::unique_ptr<Component> Agency::unplace(Column::Number column) {
    std::unique_ptr<Component> component(componentIn(std::exchange(writableCell(column), nullptr)));
    std::erase(columns_, column);
    component->installed_ = false;
    for (Listener& listener : listeners_) {
        if (listener.component == component.get()) listener = {};
    }
    if (emitting_ == 0)
        std::erase_if(listeners_, [](const Listener& each) { return each.component == nullptr; });
    if (component->steps_) {
        if (Stepper* stepper = stepperOf(*component)) *stepper = {.isAsleep = 1};
        steppersChanged_ = true;
        if (!component->asleep_) countAwake(-1);
        component->asleep_ = false;
    }
    return component;
}

std::unique_ptr<Component> Agency::detach(Column::Number column, Component* successor) {
    const Deferral deferral;
    std::unique_ptr<Component> component = unplace(column);
    try {
        component->uninstalled(successor);
    } catch (...) {
        retire(std::move(component));  // It may be the one that is running.
        throw;
    }
    return component;
}

void Agency::reload(Component& component, const std::function<void()>& load) {
    const Deferral deferral;
    std::erase_if(listeners_, [&](const Listener& each) {
        return each.component == &component || each.component == nullptr;
    });
    component.installed_ = false;
    try {
        load();
    } catch (...) {
        component.installed_ = true;
        throw;
    }
    component.installed_ = true;
    component.attached();
    std::ranges::stable_sort(listeners_, {}, [&](const Listener& each) {
        return std::ranges::find(columns_, each.component->column_);
    });
}

bool Agency::removeAt(Column::Number column, bool matches) {
    if (!matches && !detail::isDelegated(cell(column))) return false;
    retire(detach(column, nullptr));
    return true;
}

void Agency::delegateAt(Column::Number column, Agency& other) {
    adopt(create<Delegation>(column, *host_, *other.host_));
}

void Agency::deliver(const char* key, const void* signal) {
    if (emitting_ == maxSignalDepth) throw Error("signals set each other off more than 64 deep");
    const Deferral deferral;
    struct Depth {
        std::uint16_t& depth;
        ~Depth() { --depth; }
    } const depth{++emitting_};
    // NOLINTNEXTLINE(modernize-loop-convert): a listener may add listeners
    for (std::size_t i = 0, end = listeners_.size(); i < end; ++i) {
        const Listener listener = listeners_[i];
        if (listener.component != nullptr && listener.receiver->signal == key)
            listener.receiver->call(*listener.component, signal);
    }
}

Agency::Stepper* Agency::stepperOf(const Component& component) {
    const auto found = std::ranges::find(steppers_, &component, &Stepper::component);
    return found != steppers_.end() ? &*found : nullptr;
}

void Agency::countAwake(int change) {
    const bool had = hasWork();
    awake_ += change;
    if (had != hasWork()) host_->agencyWorkChanged();
}

void Agency::step(Seconds dt) {
    if (std::exchange(steppersChanged_, false)) {
        std::erase_if(steppers_, [](Stepper each) { return each.address == 0; });
        insertionSort(steppers_, [](Stepper each) { return each.component()->phase_; });
    }
    const Deferral deferral;
    detail::StepMeter* const meter = detail::StepMeter::running;
    for (std::size_t i = 0, end = steppers_.size(); i < end && !host_->isRemoved(); ++i) {
        Stepper& stepper = steppers_[i];
        if (stepper.isAsleep != 0) continue;
        if (stepper.nap > 0) {
            --stepper.nap;
        } else {
            detail::stepMeasured(meter, *stepper.component(), dt);
        }
    }
}

void Agency::describe(Fields& fields) {
    Format& format = fields.format();
    if (format.field("components")) {
        if (fields.loading()) {
            loadComponents(fields);
        } else {
            format.beginList(columns_.size());
            for (const Column::Number column : columns_) fields.write(*held(column));
            format.endList();
        }
    }

    detail::PooledVector<std::size_t> sleepers;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (held(columns_[i])->asleep_) sleepers.push_back(i);
    }
    if (fields("asleep", sleepers)) {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            held(columns_[i])->setAsleep(std::ranges::find(sleepers, i) != sleepers.end());
        }
    }
    describeNaps(fields);
}

void Agency::describeNaps(Fields& fields) {
    detail::PooledVector<std::pair<std::size_t, Tick>> naps;
    if (std::ranges::any_of(steppers_, [](Stepper each) { return each.nap > 0; })) {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            if (const Stepper* stepper = stepperOf(*held(columns_[i]));
                stepper != nullptr && stepper->nap > 0)
                naps.emplace_back(i, static_cast<Tick>(stepper->nap));
        }
    }
    if ((naps.empty() && !fields.loading()) || !fields("naps", naps)) return;
    for (const auto& [index, steps] : naps) {
        if (index < columns_.size()) held(columns_[index])->nap(steps);
    }
}

void Agency::loadComponents(Fields& fields) {
    // What the constructor installed is filled in, not replaced, as the host may refer to it.
    detail::PooledVector<std::unique_ptr<Component>> spares;
    while (!columns_.empty()) spares.push_back(unplace(columns_.back()));
    const auto reuse = [&](const std::type_info& type) {
        const auto spare =
            std::ranges::find_if(spares, [&](const std::unique_ptr<Component>& each) {
                const Component* component = each.get();
                return component != nullptr && typeid(*component) == type;
            });
        return spare != spares.end() ? std::move(*spare) : nullptr;
    };
    for (std::size_t left = fields.format().beginList(0); left > 0; --left) {
        std::unique_ptr<Component> component = fields.read<Component>(reuse);
        if (component->column_ == 0) throw Error("this program has no such responsibility");
        if (held(component->column_) != nullptr) {
            throw Error("two components answer for " + component->responsibility());
        }
        connect(*component.release());
    }
    fields.format().endList();
    for (std::unique_ptr<Component>& spare : spares) {
        if (spare) host_->leftOver(std::move(spare));
    }
}

void AgencyHost::leftOver(std::unique_ptr<Component> spare) { spare.reset(); }

void Agency::defineTypes(TypeRegistry& types) { types.define<Delegation>("Delegation"); }

void Agency::refuseMissing(const std::type_info& type) {
    throw Error("this agency has no " + cppName(type));
}

}  // namespace errant
