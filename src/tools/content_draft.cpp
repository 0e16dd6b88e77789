#include "tools/content_draft.hpp"

#include "core/read_file.hpp"
#include "tools/content_form.hpp"

#include <errant/core/files.hpp>
#include <errant/core/types.hpp>

#include <fmt/format.h>

namespace errant::tools {
namespace {

std::string markOf(std::string_view kind) {
    return fmt::format("// A {} from Errant's editor, which may write over it.", kind);
}

std::string kindOf(const Tweaks& tweaks) {
    return !tweaks.base.empty() ? tweaks.base
                                : "A " + (tweaks.className.empty() ? "Sprite" : tweaks.className);
}

}  // namespace

bool isWrittenByEditor(const std::string& path, std::string_view kind) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return false;
    const std::string text =
        inContext("cannot read " + path, [&] { return readFile(path, std::uintmax_t{1} << 30U); });
    return text.substr(0, text.find('\n')).contains(markOf(kind));
}

ContentDraft::ContentDraft(const Playground& playground, std::string path, std::string_view kind)
    : playground_(playground),
      path_(std::move(path)),
      mark_(markOf(kind)),
      id_(std::filesystem::path(path_).stem()),
      content_(std::dynamic_pointer_cast<const Content>(playground.content())),
      finder_(playground) {
    if (std::filesystem::path(path_).extension() != ".json" || id_.starts_with('.') ||
        id_.contains('#'))
        throw Error("the file's name must end in .json, not begin with a dot, and have no #");
    if (!content_) content_ = Content::fromText("[]", playground.types());
    if (isWrittenByEditor(path_, kind)) return;
    if (std::error_code ignored; std::filesystem::exists(path_, ignored))
        throw Error(fmt::format(
            "that file is not a {} from the editor, so it is kept: choose another name", kind));
    if (content_->has(id_))
        throw Error(
            fmt::format("the content has a {} already: choose another name", textJson(id_)));
}

std::optional<Tweaks> ContentDraft::tweaksOf(Sprite& sprite) {
    try {
        Tweaks tweaks = finder_.find(sprite);
        const auto restated = restated_.find(kindOf(tweaks));
        return restated != restated_.end() ? finder_.find(sprite, restated->second) : tweaks;
    } catch (const Error& error) {
        noteLeftOut(fmt::format("{}: {}", playground_.types().nameOf(sprite), error.what()));
        return std::nullopt;
    }
}

std::string ContentDraft::slotJson(const Tweaks::Holding& holding) {
    JsonFields fields{{"name", textJson(holding.slot)}, {"template", textJson("")}};
    std::optional<Tweaks> tweaks = holding.held != nullptr ? tweaksOf(*holding.held) : std::nullopt;
    if (!tweaks) return holding.isInherited ? "" : objectJson(fields);
    // A slot sees to these.
    std::erase_if(tweaks->mentions, [&](const Tweaks::Mention& each) {
        return each.word == "Elevation" || (each.word == "Visible" && holding.held->look().empty());
    });
    fields[1].second = textJson(templateFor(*holding.held, *tweaks, true));
    if (holding.isInherited && fields[1].second == textJson(tweaks->base)) return {};
    fields.insert(fields.end(), {{"at", pointJson(holding.held->position())},
                                 {"elevation", numberJson(tweaks->rise)}});
    return objectJson(fields);
}

std::string ContentDraft::templateFor(Sprite& sprite, Tweaks tweaks, bool isWhole,
                                      std::string ownId) {
    std::vector<Tweaks::Mention>& mentions = tweaks.mentions;
    if (isWhole && tweaks.isReshaped) mentions.push_back({"Shape", shapeJson(sprite.shape())});
    if (isWhole && tweaks.scale != 1) mentions.push_back({"Scale", numberJson(sprite.scale())});
    if (isWhole && sprite.carrier() != nullptr && tweaks.heading != Angle())
        mentions.push_back({"Heading", numberJson(sprite.heading().inDegrees(), 0.01)});
    for (const Tweaks::Holding& each : tweaks.holdings) {
        if (std::string json = slotJson(each); !json.empty())
            mentions.push_back({"Slot", std::move(json)});
    }
    const std::string kind = kindOf(tweaks);
    for (const std::string& lost : tweaks.lost)
        noteLeftOut(fmt::format("{}: that it has lost its {}", kind, lost));
    std::erase_if(mentions, [&](const Tweaks::Mention& mention) {
        const auto found = refused_[kind].find(mention);
        if (found != refused_[kind].end())
            noteLeftOut(fmt::format("{}: its {} ({})", kind, mention.word, found->second));
        return found != refused_[kind].end();
    });
    if (ownId.empty() && mentions.empty() && tweaks.className.empty() && !tweaks.base.empty())
        return tweaks.base;

    // Named by what it says, so that it keeps its name from one save to the next.
    std::uint64_t hash = keyWithin(keyWithin(0, id_), tweaks.className);
    for (const Tweaks::Mention& each : mentions)
        hash = keyWithin(keyWithin(hash, each.word), each.json);
    const auto isTaken = [&](const std::string& name) {
        const auto found = derived_.find(name);
        return found != derived_.end() && (found->second.tweaks.mentions != mentions ||
                                           found->second.tweaks.className != tweaks.className);
    };
    while (ownId.empty() || isTaken(ownId))
        ownId = fmt::format("{}#{:06x}", kind, hash++ & 0xffffffU);
    derived_.try_emplace(ownId, Derived{std::move(tweaks), &sprite});
    return ownId;
}

std::string ContentDraft::text(const std::vector<std::string>& lines) {
    std::vector<std::string> all{mark_, "["};
    all.insert(all.end(), lines.begin(), lines.end());
    mentionAtLine_.clear();
    for (const auto& [name, derived] : derived_) {
        const Tweaks& tweaks = derived.tweaks;
        const auto list = [&](const char* key, bool isRemoval) {
            const std::size_t before = all.size();
            for (const Tweaks::Mention& each : tweaks.mentions) {
                if (each.json.empty() != isRemoval) continue;
                all.back() += all.size() == before ? fmt::format(", \"{}\": [", key) : ",";
                all.push_back("    " + (isRemoval ? textJson(each.word)
                                                  : objectJson({{each.word, each.json}})));
                mentionAtLine_[all.size()] = {kindOf(tweaks), each};
            }
            if (all.size() > before) all.emplace_back("  ]");
        };
        if (all.size() > 2) all.back() += ",";
        all.push_back("  {\"Id\": " + textJson(name));
        if (!tweaks.className.empty()) all.back() += ", \"Class\": " + textJson(tweaks.className);
        if (!tweaks.base.empty())
            all.back() += ", \"BaseTemplates\": [" + textJson(tweaks.base) + "]";
        list("Remove", true);
        list("Components", false);
        all.back() += "}";
    }
    return fmt::format("{}\n]\n", fmt::join(all, "\n"));
}

std::shared_ptr<const Content> ContentDraft::tryWith(const std::vector<std::string>& lines) {
    try {
        return content_->withFile(path_, text(lines), playground_.types());
    } catch (const ContentError&) {
        return nullptr;
    }
}

bool ContentDraft::dropFaulty(const ContentError& error) {
    bool hasDropped = false;
    for (const ContentFault& fault : error.faults()) {
        const auto found = mentionAtLine_.find(fault.line);
        if (found == mentionAtLine_.end() || std::filesystem::path(fault.file).stem() != id_)
            continue;
        const auto& [kind, mention] = found->second;
        hasDropped = refused_[kind].try_emplace(mention, fault.message).second || hasDropped;
    }
    return hasDropped;
}

// Merged with the base's, a field may come out otherwise, as a speed does that has a unit.
bool ContentDraft::restateStrays(std::shared_ptr<const Content> outcome) {
    Showroom stocked(playground_);
    stocked.setContent(std::move(outcome));
    TweakFinder checker(stocked);
    bool hasRestated = false;
    for (const auto& [name, derived] : derived_) {
        for (const Tweaks::Mention& stray : checker.differences(*derived.example, name)) {
            if (std::ranges::count(derived.tweaks.mentions, stray.word, &Tweaks::Mention::word) > 0)
                hasRestated =
                    restated_[kindOf(derived.tweaks)].insert(stray.word).second || hasRestated;
        }
    }
    return hasRestated;
}

// A component may pass the check, and then throw as it is installed. So each is tried by itself.
bool ContentDraft::dropUnspawnable() {
    for (const auto& [name, whole] : std::exchange(derived_, {})) {
        for (const Tweaks::Mention& mention : whole.tweaks.mentions) {
            if (mention.word == "Slot" || mention.json.empty()) continue;
            const Tweaks alone{whole.tweaks.base, whole.tweaks.className, {mention}};
            derived_.try_emplace(fmt::format("{} {}", name, derived_.size()),
                                 Derived{alone, whole.example});
        }
    }
    Showroom showroom(playground_);
    showroom.setContent(tryWith({}));
    bool hasDropped = false;
    for (const auto& [name, probe] : derived_) {
        const Tweaks::Mention& mention = probe.tweaks.mentions.front();
        try {
            if (showroom.content() && showroom.content()->has(name))
                showroom.spawn(name, probe.example->place());
        } catch (const Error& error) {
            hasDropped = refused_[kindOf(probe.tweaks)].try_emplace(mention, error.what()).second ||
                         hasDropped;
        }
    }
    return hasDropped;
}

// Each round refuses or restates something more, so it ends.
std::vector<std::string> ContentDraft::write(
    const std::function<std::vector<std::string>()>& compose) {
    std::string json;
    for (bool isSettled = false; !isSettled;) {
        derived_.clear();
        leftOut_.clear();
        json = text(compose());
        try {
            isSettled = !restateStrays(content_->withFile(path_, json, playground_.types()));
        } catch (const ContentError& error) {
            if (!dropFaulty(error))
                throw Error("it cannot be saved so: " + error.faults().front().message);
        } catch (const Error& error) {
            if (!dropUnspawnable())
                throw Error(fmt::format("it would not open again: {}", error.what()));
        }
    }
    inContext("cannot write " + path_,
              [&] { create_directories(std::filesystem::absolute(path_).parent_path()); });
    writeFile(path_, json);
    std::vector<std::string> notes;
    notes.reserve(leftOut_.size());
    for (const auto& [what, count] : leftOut_)
        notes.push_back(count > 1 ? fmt::format("{} ({} times)", what, count) : what);
    return notes;
}

}  // namespace errant::tools
