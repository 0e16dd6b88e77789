#include "content/library.hpp"
#include "content/limits.hpp"
#include "content/reader.hpp"
#include "content/spawner.hpp"
#include "content/typed_color.hpp"

#include <fmt/core.h>

#include <charconv>

namespace errant::content {
namespace {

bool isRolledOnce(const Node& node) { return node.isText() && node.text.starts_with('='); }

bool isWholeNumber(long double number) { return number == std::floor(number); }

bool looksLikeDice(const Node& node) {
    return node.isText() && node.text.find_first_not_of("0123456789dD+- ") == std::string::npos &&
           node.text.find_first_of("dD") != std::string::npos;
}

std::optional<std::uint32_t> hexColor(std::string_view text) {
    std::uint32_t digits = 0;
    if ((text.size() != 7 && text.size() != 9) ||
        std::from_chars(text.begin() + 1, text.end(), digits, 16).ptr != text.end())
        return std::nullopt;
    return text.size() == 7 ? digits << 8U | 0xffU : digits;
}

}  // namespace

// Where one value is wanted, a list is a choice.
Site Reader::takeSingle() {
    Site site = take();
    while (site.node != nullptr && site.node->isList()) {
        if (site.node->items.empty()) {
            fault(*site.node, "an empty list leaves nothing to choose from");
            return {};
        }
        choose(site, site.node->items, false);
        settle(site);
    }
    return site;
}

const Node* Reader::takeText(std::string_view wanted) {
    const Node* node = takeSingle().node;
    if (node == nullptr || node->isText()) return node;
    refuseType(*node, wanted);
    return nullptr;
}

void Reader::value(bool& value) {
    const Node* node = takeSingle().node;
    if (node == nullptr) return;
    if (node->kind != Node::Kind::boolean) return refuseType(*node, "true or false");
    value = node->truth;
}

void Reader::value(std::string& value) {
    const Node* node = takeText("text in quotes");
    if (node != nullptr) value = node->text;
    noteTerm(node);
}

const Dice* Reader::diceAt(const Node& node) {
    try {
        if (!node.dice)
            node.dice = std::make_unique<Dice>(
                std::string_view(node.text).substr(isRolledOnce(node) ? 1 : 0));
    } catch (const Error& error) {
        fault(node, error.what());
    }
    return node.dice.get();
}

bool Reader::isWithinRange(const Node& at, long double number, FieldRange range) {
    const auto value = static_cast<double>(number);
    if (value >= range.least && value <= range.most) return true;
    std::string wanted = fmt::format("from {} to {}", range.least, range.most);
    if (std::isinf(range.most)) wanted = fmt::format("{} or more", range.least);
    if (std::isinf(range.least)) wanted = fmt::format("{} or less", range.most);
    fault(at, fmt::format("must be {}, {} {}", wanted,
                          at.kind == Node::Kind::number ? "not" : "but can come to", value));
    return false;
}

std::optional<long double> Reader::drawBetween(Site site, bool isWhole) {
    const std::vector<const Node*>& ends = site.node->value(0).items;
    const auto isEnd = [&](const Node* end) {
        return end->kind == Node::Kind::number && std::abs(end->number) <= Dice::maxResult &&
               (!isWhole || isWholeNumber(end->number));
    };
    if (!site.node->value(0).isList() || ends.size() != 2 || !std::ranges::all_of(ends, isEnd) ||
        ends[0]->number > ends[1]->number) {
        fault(*site.node,
              fmt::format(R"("Between" needs [least, most]: two {}numbers within 1e9 of 0)",
                          isWhole ? "whole " : ""));
        return std::nullopt;
    }
    ++variations_;
    if (setting_.trial != nullptr)
        return ends[setting_.trial->way(*site.node, 2, site.within)]->number;
    const auto least = static_cast<double>(ends[0]->number);
    const auto most = static_cast<double>(ends[1]->number);
    return isWhole ? randomAt(site).integer(static_cast<int>(least), static_cast<int>(most))
                   : randomAt(site).between(least, most);
}

std::optional<long double> Reader::numberAt(Site site, bool isWhole) {
    if (site.node == nullptr) return std::nullopt;
    const Node& node = *site.node;
    std::optional<long double> number;
    if (node.kind == Node::Kind::number && (!isWhole || isWholeNumber(node.number))) {
        number = node.number;
    } else if (node.chance == Node::Chance::between) {
        number = drawBetween(site, isWhole);
    } else if (looksLikeDice(node)) {
        if (diceAt(node) != nullptr)
            fault(node,
                  fmt::format("this field holds one number, so its dice are rolled once: write {}",
                              quote("=" + node.text)));
    } else if (!isRolledOnce(node)) {
        refuseType(node, isWhole ? "a whole number" : "a number");
    } else if (const Dice* dice = diceAt(node)) {
        ++variations_;
        if (Random random = randomAt(site); setting_.trial == nullptr) return dice->roll(random);
        number = setting_.trial->way(node, 2, site.within) == 0 ? dice->least() : dice->most();
    }
    return number && isWithinRange(node, *number, range_) ? number : std::nullopt;
}

void Reader::value(double& value) {
    if (const auto number = numberAt(takeSingle(), false)) value = static_cast<double>(*number);
}

template <class Whole>
void Reader::wholeNumber(Whole& value) {
    const Site site = takeSingle();
    const std::optional<long double> number = numberAt(site, true);
    if (!number) return;
    if (*number < 0 && std::is_unsigned_v<Whole>) {
        isWithinRange(*site.node, *number, {.least = 0});
    } else if (*number < std::numeric_limits<Whole>::min() ||
               *number > std::numeric_limits<Whole>::max()) {
        fault(*site.node, site.node->inWords() + " does not fit this field");
    } else {
        value = static_cast<Whole>(*number);
    }
}

template void Reader::wholeNumber(std::int64_t& value);
template void Reader::wholeNumber(std::uint64_t& value);

void Reader::limitToCoordinates() {
    range_ = {std::max(range_.least, -maxCoordinate), std::min(range_.most, maxCoordinate)};
}

void Reader::numbers(std::span<double> values) {
    limitToCoordinates();
    Format::numbers(values);
}

void Reader::dice(Dice& dice) {
    const Site site = takeSingle();
    if (site.node == nullptr) return;
    const Node& node = *site.node;
    if (node.isText() && !isRolledOnce(node)) {
        const Dice* typed = diceAt(node);
        if (typed != nullptr && isWithinRange(node, typed->least(), range_) &&
            isWithinRange(node, typed->most(), range_))
            dice = *typed;
    } else if (const auto number = numberAt(site, true)) {
        if (isWithinRange(node, *number, {-Dice::maxResult, Dice::maxResult}))
            dice = Dice(static_cast<int>(*number));
    }
}

void Reader::enumerator(std::int64_t& value, std::span<const std::string_view> names) {
    const Node* node = takeText("a name in quotes");
    if (node == nullptr) return;
    auto found = std::ranges::find(names, node->text);
    if (found == names.end())
        found = std::ranges::find_if(
            names, [&](std::string_view name) { return sameName(name, node->text); });
    if (found != names.end() && !found->empty()) {
        value = found - names.begin();
        return;
    }
    // In the case that the author began with.
    std::vector<std::string> spelt;
    for (const std::string_view name : names) {
        if (!name.empty())
            spelt.emplace_back(capitalised(node->text) == node->text ? capitalised(name) : name);
    }
    const std::vector<std::string_view> known(spelt.begin(), spelt.end());
    fault(*node, fmt::format("expected {}, not {}{}", listInWords(known, "or"), quote(node->text),
                             Faults().suggest(node->text, known)));
}

void Reader::color(std::uint32_t& rgba) {
    const Site site = takeSingle();
    if (site.node == nullptr) return;
    const Node& node = *site.node;
    if (node.isRecord()) {
        next_ = site;
        TypedColor typed;
        Fields(*this).value(typed);
        const Color made = typed.result;
        rgba = std::uint32_t{made.r} << 24U | std::uint32_t{made.g} << 16U |
               std::uint32_t{made.b} << 8U | made.a;
    } else if (node.isText() && !node.text.starts_with('#')) {
        namedColor(node, rgba);
    } else if (const std::optional<std::uint32_t> parsed = hexColor(node.text)) {
        rgba = *parsed;
    } else {
        refuseType(node, R"(a colour, as "#rrggbb" or "#rrggbbaa")");
    }
}

const Node* Reader::paletteEntry(std::string_view name) {
    constexpr int fewSearches = 64;
    const Node* palette = setting_.palette;
    if (palette == nullptr || palette->kind != Node::Kind::object) return nullptr;
    if (paletteSearches_ < fewSearches) {
        ++paletteSearches_;
        return palette->member(name);
    }
    for (std::size_t i = paletteIndex_.size(); i < palette->members(); ++i)
        paletteIndex_.emplace(palette->key(i).text, &palette->value(i));
    const auto found = paletteIndex_.find(name);
    return found != paletteIndex_.end() ? found->second : nullptr;
}

void Reader::namedColor(const Node& name, std::uint32_t& rgba) {
    Trial* trial = setting_.trial;
    if (trial != nullptr) trial->usesPalette = true;
    const Node* palette = setting_.palette;
    const Node* entry = paletteEntry(name.text);
    if (entry == nullptr && trial != nullptr && trial->isLenient) {
        ++troubles_;  // Its descendants may have the colour.
    } else if (entry == nullptr) {
        std::vector<std::string_view> known;
        for (std::size_t i = 0; palette != nullptr && i < palette->members(); ++i)
            known.emplace_back(palette->key(i).text);
        fault(name,
              fmt::format(
                  R"(unknown colour {}: it is neither "#rrggbb" nor in the template's Palette{})",
                  quote(name.text), Faults().suggest(name.text, known)));
    } else if (colorDepth_ == limits::colorChain) {
        fault(name, fmt::format("the colour {} comes from itself, or through more than {} others",
                                quote(name.text), limits::colorChain));
    } else if (const auto known = namedColors_.find({entry, colorDepth_});
               colorDepth_ > 0 && known != namedColors_.end()) {
        rgba = known->second;
    } else {
        if (colorDepth_ == 0) namedColors_.clear();
        // By its name alone, so that a choice of colour is the same wherever it is used.
        next_ = {entry, name.textHash, Trial::withinNone};
        ++colorDepth_;
        color(rgba);
        if (--colorDepth_ > 0) namedColors_.emplace(std::pair(entry, colorDepth_), rgba);
    }
}

void Reader::reference(std::string& id, bool isContained) {
    const bool isSpawned = std::exchange(expectsConcrete_, false) || isContained;
    const Node* node = takeText("the Id of a template");
    if (node == nullptr) return;
    id = node->text;
    Trial* trial = setting_.trial;
    if (trial == nullptr || id.empty()) return;
    const Template* target =
        trial->library.mentioned(*node, trial->subject.empty() ? "Components" : trial->subject);
    if (target == nullptr) {
        ++troubles_;
    } else if (isSpawned && target->isAbstract) {
        fault(*node, fmt::format("{} is abstract, so it cannot be spawned", quote(id)));
    } else if (isContained) {
        trial->contained.push_back({target->index, node});
    }
}

void Reader::link(detail::Row& row, LinkTest accepts) {
    if (!present(true)) {
        row = {};
        return;
    }
    const Node* node = takeText(R"("hero", or the Id of a template)");
    if (node == nullptr) return;
    ++variations_;
    if (Trial* trial = setting_.trial) {
        trial->usesLinks = true;
        const Library& library = trial->library;
        if (node->text == heroLink || library.find(node->text) != nullptr ||
            library.brokenNames.contains(node->text))
            return;
        std::string hint = trial->library.faults().suggest(node->text, std::array{heroLink});
        if (hint.empty()) hint = trial->library.faults().suggest(node->text, library.ids);
        fault(*node, fmt::format(R"(expected "hero" or the Id of a template, not {}{})",
                                 quote(node->text), hint));
    } else if (setting_.spawner != nullptr) {
        const Sprite* target = setting_.spawner->linkTarget(node->text, *setting_.sprite, accepts);
        row = target != nullptr ? target->row() : detail::Row{};
    }
}

void Reader::file(std::shared_ptr<const void>& value, Decode decode) {
    const Node* node = takeText("the name of a file");
    if (node == nullptr) return;
    if (setting_.trial == nullptr) {
        value = setting_.library.assetsByNode.at(node)->value;
        return;
    }
    Library& library = setting_.trial->library;
    try {
        const std::string& bytes =
            library.sources.folders[node->file->mod].asset(node->file->path, node->text);
        if (!library.assets.contains(&bytes)) {
            if (library.decodedBytes > limits::decodedBytes)
                throw Error(fmt::format(
                    "the images and sounds are too large: the limit is {} MiB in all, once decoded",
                    limits::decodedBytes >> 20U));
            const Decoded decoded = decode(bytes);
            library.decodedBytes += decoded.size + bytes.size();
            library.assets[&bytes] = {decoded.value, hashOfText(bytes)};
        }
        value = (library.assetsByNode[node] = &library.assets[&bytes])->value;
    } catch (...) {
        const bool hasEnding = node->text.contains('.');
        fault(*node, fmt::format("{}: {}{}", quote(node->text), currentErrorMessage(),
                                 hasEnding ? "" : "; what stands here is the name of a file"));
    }
}

}  // namespace errant::content
