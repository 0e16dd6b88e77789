#include "content/reader.hpp"

#include "content/library.hpp"
#include "content/limits.hpp"
#include "content/merging.hpp"

#include <fmt/core.h>

namespace errant::content {
namespace {

const Node emptyRecord{.kind = Node::Kind::object};

bool isWeightedPair(const Node* pair) {
    return pair->isList() && pair->items.size() == 2 &&
           pair->items[0]->kind == Node::Kind::number && pair->items[0]->number >= 0 &&
           pair->items[0]->number <= 1e9L;
}

double weightOf(const Node* pair) { return static_cast<double>(pair->items[0]->number); }

double totalWeight(std::span<const Node* const> pairs) {
    double total = 0;
    for (const Node* pair : pairs) total += weightOf(pair);
    return total;
}

std::size_t drawWeighted(std::span<const Node* const> pairs, Random random) {
    double rest = random.unit() * totalWeight(pairs);
    std::size_t drawn = 0;
    for (std::size_t i = 0; i < pairs.size() && rest >= 0; ++i) {
        if (weightOf(pairs[i]) > 0) drawn = i;
        rest -= weightOf(pairs[i]);
    }
    return drawn;
}

}  // namespace

void Reader::fault(const Node& at, std::string_view message) {
    ++troubles_;
    Trial* trial = setting_.trial;
    if (trial == nullptr) throw Error(fmt::format("{}: {}", at.place(), message));
    std::string path = trial->subject;
    for (const Frame& frame : frames_) {
        if (frame.key.empty()) continue;
        path += path.empty() ? capitalised(frame.key) : fmt::format(".{:.40}", frame.key);
    }
    trial->library.faults().add(at,
                                fmt::format("{}: {}", path.empty() ? "Components" : path, message));
}

void Reader::refuseType(const Node& at, std::string_view wanted) {
    fault(at, fmt::format("expected {}, not {}", wanted, at.inWords()));
}

bool Reader::blameException() {
    if (last_ == nullptr) return false;
    // After a fault in the same value, the exception is only its echo.
    if (troubles_ == troublesBeforeLast_) fault(*last_, currentErrorMessage());
    return setting_.trial->spoilt.insert(last_).second;
}

Site Reader::upcoming() {
    if (next_) return *next_;
    if (frames_.empty()) throw Error("describe() reads a value that belongs to no field");
    Frame& frame = frames_.back();
    Site site = frame.site;
    const std::size_t index = frame.next++;
    if (site.node != nullptr && frame.kind != Frame::Kind::single) {
        if (frame.kind < Frame::Kind::list || index >= site.node->items.size())
            throw Error("describe() reads a value that belongs to no field");
        site.node = site.node->items[index];
        if (frame.kind != Frame::Kind::pair) site.salt = mixHash(site.salt, index);
    }
    return next_.emplace(site);
}

Site Reader::take() {
    Site site = upcoming();
    next_.reset();
    troublesBeforeLast_ = troubles_;
    settle(site);
    return site;
}

// For what is not read as a record, and so is replaced and not merged.
Site Reader::takeWhole() {
    Site site = take();
    while (site.node != nullptr && site.node->over != nullptr) {
        site.node->settled = site.node->over;
        settle(site);
    }
    return site;
}

void Reader::settle(Site& site) {
    if (site.node != nullptr) site.node = &site.node->meant();
    while (site.node != nullptr && (site.node->chance == Node::Chance::oneOf ||
                                    site.node->chance == Node::Chance::weighted)) {
        if (setting_.trial != nullptr && !isSoundChoice(*site.node)) {
            site.node = nullptr;
        } else {
            choose(site, site.node->value(0).items, site.node->chance == Node::Chance::weighted);
        }
    }
    if (site.node == nullptr) return;
    if (site.node->file != nullptr) last_ = site.node;
    if (setting_.trial != nullptr && setting_.trial->spoilt.contains(site.node)) {
        ++troubles_;
        site.node = nullptr;
    }
}

bool Reader::isSoundChoice(const Node& choice) {
    const Node& list = choice.value(0);
    const std::size_t before = troubles_;
    if (!list.isList() || list.items.empty()) {
        fault(list,
              fmt::format("{} needs a list of at least one choice", quote(choice.key(0).text)));
    } else if (choice.chance == Node::Chance::weighted) {
        if (const auto bad = std::ranges::find_if_not(list.items, isWeightedPair);
            bad != list.items.end()) {
            fault(**bad,
                  R"(each choice of "Weighted" is [weight, value], with a weight from 0 to 1e9)");
        } else if (totalWeight(list.items) == 0) {
            fault(list, "all the weights are 0");
        }
    }
    return troubles_ == before;
}

void Reader::choose(Site& site, std::span<const Node* const> choices, bool isWeighted) {
    ++variations_;
    std::size_t index = 0;
    if (setting_.trial != nullptr) {
        index = setting_.trial->way(*site.node, choices.size(), site.within);
    } else {
        index = isWeighted ? drawWeighted(choices, randomAt(site))
                           : randomAt(site).index(choices.size());
    }
    site.node = isWeighted ? choices[index]->items[1] : choices[index];
    site.salt = mixHash(site.salt, ~index);
}

void Reader::open(Frame::Kind kind, const Site& site) {
    // A type that holds itself could take one bare value for ever.
    if (frames_.size() > 4 * limits::nesting) throw Error("this value fits no field");
    frames_.push_back({.kind = kind,
                       .site = site,
                       .firstAsked = asked_.size(),
                       .troublesBefore = troublesBeforeLast_});
}

void Reader::close() {
    const Frame& frame = frames_.back();
    if (frame.site.node != nullptr && frame.site.node->file != nullptr) last_ = frame.site.node;
    troublesBeforeLast_ = frame.troublesBefore;
    asked_.resize(frame.firstAsked);
    frames_.pop_back();
}

void Reader::beginRecord() {
    const Site site = take();
    open(site.node == nullptr || site.node->isRecord() ? Frame::Kind::record : Frame::Kind::bare,
         site);
}

bool Reader::openField(std::string_view name, bool mayBeMain) {
    if (frames_.empty()) throw Error("describe() lists a field outside any record");
    Frame& frame = frames_.back();
    const Node* node = frame.site.node;
    range_ = {};
    frame.key = {};
    if (node == nullptr || frame.next > 0) return false;
    if (setting_.trial != nullptr) {
        if (node->file != nullptr) last_ = node;
        troublesBeforeLast_ = frame.troublesBefore;
        asked_.emplace_back(name);
        if (mayBeMain && node->over != nullptr) {
            node->settled = &spellOut(setting_.trial->library.nodes, *node, name);
            node = frame.site.node = node->settled;
        }
    }
    if (frame.kind == Frame::Kind::bare) return mayBeMain && whole();
    for (std::size_t i = 0; i < node->members(); ++i) {
        const Node& key = node->key(i);
        if (key.text != name) continue;
        frame.key = key.text;
        next_ = {&node->value(i), mixHash(frame.site.salt, key.textHash), frame.site.within};
        return true;
    }
    return false;
}

bool Reader::whole() {
    Frame& frame = frames_.back();
    if (frame.site.node == nullptr || std::exchange(frame.next, 1) > 0) return false;
    next_ = frame.site;
    return true;
}

void Reader::require(bool holds, std::string_view otherwise) {
    // A record that repeats lies in a list, which lies in the component.
    const bool isComponents = frames_.size() == 1 || (frames_.size() == 3 && frames_[0].next > 0);
    const bool isExcused = setting_.trial != nullptr && setting_.trial->isLenient && isComponents;
    if (!holds && !isExcused && !frames_.empty() && frames_.back().unmet == nullptr)
        frames_.back().unmet = &unmet_.emplace_front(otherwise);
}

void Reader::refuseUnknownFields(const Frame& frame) {
    const Node& node = *frame.site.node;
    const std::vector<std::string_view> known(
        asked_.begin() + static_cast<std::ptrdiff_t>(frame.firstAsked), asked_.end());
    const std::string fields =
        known.empty() ? "it has no fields" : "its fields are " + listInWords(known);
    if (frame.kind == Frame::Kind::bare) {
        if (!known.empty() || !node.truth)
            fault(node, fmt::format("expected {}, not {}; {}", known.empty() ? "{}" : "an object",
                                    node.inWords(), fields));
        return;
    }
    for (std::size_t i = 0; i < node.members(); ++i) {
        const std::string& name = node.key(i).text;
        if (std::ranges::contains(known, name)) continue;
        if (std::ranges::contains(chanceKeys, name)) {
            fault(node.key(i),
                  quote(name) + " stands for a whole value, so it must be alone in its object");
            continue;
        }
        std::string hint = setting_.trial->library.faults().suggest(name, known);
        if (hint.empty()) hint = setting_.trial->library.faults().suggest(name, chanceKeys);
        fault(node.key(i),
              fmt::format("unknown field {}{}", quote(name), hint.empty() ? "; " + fields : hint));
    }
}

void Reader::endRecord() {
    Frame& frame = frames_.back();
    frame.key = {};
    if (const Node* node = frame.site.node) {
        if (setting_.trial != nullptr && frame.next == 0) refuseUnknownFields(frame);
        if (frame.unmet != nullptr && troubles_ == frame.troublesBefore)
            fault(node->file != nullptr ? *node : *last_, *frame.unmet);
    }
    close();
}

std::size_t Reader::beginItems(bool isTable) {
    Site site = takeWhole();
    if (site.node != nullptr &&
        (isTable ? !site.node->isRecord() : site.node->kind == Node::Kind::null)) {
        refuseType(*site.node, isTable ? "an object" : "a list");
        site.node = nullptr;
    }
    const bool isSingle = site.node != nullptr && !site.node->isList();
    using enum Frame::Kind;
    const Frame::Kind ordinary = isSingle ? single : list;
    open(isTable ? table : ordinary, site);
    if (site.node == nullptr) return 0;
    if (isTable) return site.node->members();
    return isSingle ? 1 : site.node->items.size();
}

std::size_t Reader::beginList(std::size_t size) {
    if (!next_ && !frames_.empty() && frames_.back().kind == Frame::Kind::table) {
        Frame& table = frames_.back();
        const std::size_t index = table.next++;
        const Node& key = table.site.node->key(index);
        table.key = key.text;
        troublesBeforeLast_ = troubles_;
        open(Frame::Kind::pair,
             {table.site.node, mixHash(table.site.salt, key.textHash), table.site.within});
        frames_.back().next = 2 * index;
        return 2;
    }
    Site site = takeWhole();
    if (site.node != nullptr && !site.node->isList()) {
        refuseType(*site.node, size == 2 ? "a pair, as in [3, 4]" : "a list");
        site.node = nullptr;
    }
    open(Frame::Kind::list, site);
    return site.node != nullptr ? site.node->items.size() : size;
}

void Reader::expectObject(const std::type_info& base, ClassTest fits) {
    objectBase_ = &base;
    objectFits_ = fits;
}

bool Reader::present(bool /*isPresent*/) {
    if (objectFits_ != nullptr) return openObject();
    const Node* node = upcoming().node;
    if (node != nullptr && !node->mayBeNull) return true;
    const Site site = take();
    if (site.node == nullptr || site.node->kind == Node::Kind::null) return false;
    next_ = site;
    return true;
}

// As a component is written: {"Class": fields}, or only "Class".
bool Reader::openObject() {
    const ClassTest fits = std::exchange(objectFits_, nullptr);
    Site site = takeWhole();
    if (site.node == nullptr || site.node->kind == Node::Kind::null) return false;
    const Node& node = site.node->latest != nullptr ? *site.node->latest : *site.node;
    if (!node.isText() && !(node.isRecord() && node.members() == 1)) {
        if (node.isRecord() && node.members() > 1) {
            fault(node,
                  fmt::format(
                      "one class has one key, so {} belongs within {}, or beside it in a list",
                      quote(node.key(1).text), quote(node.key(0).text)));
        } else {
            refuseType(node, R"(a class and its fields, as in {"Wander": {"radius": 3}})");
        }
        return false;
    }
    const Node& name = node.isText() ? node : node.key(0);
    Trial* trial = setting_.trial;
    objectClass_ = trial != nullptr ? trial->library.vocabulary.find(name.text)
                                    : setting_.library.vocabulary.known(name.text);
    const auto isFit = [&](const Word& word) {
        return word.sample && word.kind != Word::Kind::definition && fits(*word.sample);
    };
    if (trial != nullptr && (objectClass_ == nullptr || !isFit(*objectClass_))) {
        fault(name, fmt::format("{} is no kind of {}{}", quote(name.text), cppName(*objectBase_),
                                trial->library.faults().suggest(
                                    name.text, trial->library.vocabulary.names(isFit))));
        return false;
    }
    site.node = node.isText() ? &emptyRecord : &node.value(0);
    next_ = site;
    return true;
}

const TypeDefinition& Reader::readClass() {
    if (objectClass_ == nullptr) throw Error("content cannot make an object here");
    return *std::exchange(objectClass_, nullptr)->definition;
}

void Reader::shared(std::uint64_t /*digest*/, std::shared_ptr<const void>& value,
                    SharedValue describe) {
    const Site site = takeWhole();
    if (site.node == nullptr) return;
    const auto& known = setting_.library.shared;
    for (const Node* palette : {static_cast<const Node*>(nullptr),
                                setting_.palette != nullptr ? setting_.palette : &emptyRecord}) {
        const auto found = known.find({site.node, palette});
        if (found == known.end()) continue;
        if (setting_.trial != nullptr && palette != nullptr) setting_.trial->usesPalette = true;
        value = found->second;
        return;
    }
    Trial* trial = setting_.trial;
    const std::pair before(variations_, troubles_);
    const bool usedPalette = trial != nullptr && std::exchange(trial->usesPalette, false);
    next_ = site;
    Fields fields(*this);
    describe(fields, value);
    if (trial == nullptr) return;
    const Node* palette = setting_.palette != nullptr ? setting_.palette : &emptyRecord;
    if (before == std::pair(variations_, troubles_))
        trial->library.shared.emplace(
            Library::SharedKey(site.node, trial->usesPalette ? palette : nullptr), value);
    trial->usesPalette = trial->usesPalette || usedPalette;
}

}  // namespace errant::content
