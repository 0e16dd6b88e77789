#include "tools/edits.hpp"

namespace errant {

std::unique_ptr<tools::Edit> Editor::apply(tools::Edit& edit, bool isInInterface) {
    Playground& own = playground();
    if (isInInterface) return edit.apply({*own.owner()->stage(), own.types()});
    if (beforeChange_) beforeChange_();
    own.perform(edit);
    return edit.takeInverse();
}

Morph* Editor::change(const Morph& subject, std::string name, Edits edits) {
    const Deferral deferral;
    const bool isInInterface = subject.id() >= firstInterfaceId;
    if (subject.isRemoved() || morphWithId(subject.id()) != &subject)
        throw Error("that morph is not in the editor's playground or its world");
    if (isInInterface) tools::requireDispensable(subject);
    if (!isInInterface) forgetFuture();
    const EntityId firstMade = subject.stage()->nextId();
    tools::EditBatch batch(std::move(edits));
    std::unique_ptr<tools::Edit> inverse = apply(batch, isInInterface);

    const auto tick = isInInterface ? std::nullopt : std::optional(playground().now());
    undone_.clear();
    if (!gesture_ || done_.empty() || done_.back().serial < *gesture_ ||
        done_.back().tick.has_value() != tick.has_value())
        done_.push_back({0, tick, name, {}, {}});
    // Of a run of like changes, the first one's inverse undoes them all.
    Step& latest = done_.back();
    if (latest.lastName != name) latest.edits.insert(latest.edits.begin(), std::move(inverse));
    latest.lastName = std::move(name);
    latest.serial = nextSerial_++;
    if (done_.size() > mostUndos) {
        if (done_.front().tick) settledSerial_ = done_.front().serial;
        done_.pop_front();
    }
    return morphWithId(firstMade);
}

void Editor::step(std::deque<Step>& from, std::deque<Step>& to) {
    const Deferral deferral;
    if (!from.empty() && from.back().tick) forgetFuture();
    if (from.empty()) return;
    endGesture();
    Step taken = std::move(from.back());
    from.pop_back();
    tools::EditBatch batch(std::exchange(taken.edits, {}));
    inContext((&from == &done_ ? "cannot undo " : "cannot redo ") + taken.name,
              [&] { taken.edits.push_back(apply(batch, !taken.tick)); });
    if (taken.tick) taken.tick = playground().now();
    to.push_back(std::move(taken));
}

void Editor::forgetFuture() {
    const auto isLater = [now = playground().now()](const Step& each) {
        return each.tick > now;
    };
    std::erase_if(done_, isLater);
    if (std::ranges::none_of(undone_, isLater)) return;
    // What was undone later may be in force now.
    undone_.clear();
    settledSerial_ = nextSerial_++;
}

std::string Editor::undoName() const { return done_.empty() ? "" : done_.back().name; }

std::string Editor::redoName() const { return undone_.empty() ? "" : undone_.back().name; }

std::size_t Editor::stepsInFuture() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        done_, [&](const Step& each) { return each.tick > playground().now(); }));
}

std::uint64_t Editor::latestSerial(Tick until) const {
    std::uint64_t latest = settledSerial_;
    for (const Step& each : done_) {
        if (each.tick && each.tick <= until) latest = std::max(latest, each.serial);
    }
    return latest;
}

}  // namespace errant
