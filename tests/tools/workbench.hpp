#pragma once

#include "support/content.hpp"
#include "tools/desk.hpp"
#include "tools/halo.hpp"

#include <errant/tools.hpp>
#include <errant/widgets.hpp>

namespace support {

inline std::shared_ptr<const Content> cellarContent(const std::vector<std::string>& mods = {}) {
    std::vector<ContentFolder> folders{{ERRANT_SOURCE_DIR "/assets/cellar", false}};
    for (const std::string& each : mods) folders.push_back({each, false});
    return Content::load(folders, contentTypes());
}

inline void startIn(Playground& playground, const std::shared_ptr<const Content>& content) {
    playground.setTypes(contentTypes());
    playground.setContent(content);
    playground.setKeepsDiaries(true);
    playground.agency().install<Cartographer>();
    content->start(playground);
}

/// The first that shows, at any depth, and that `fits`.
template <class T>
T* shownWithin(Morph& morph, const std::function<bool(T&)>& fits = {}) {
    if (auto* own = dynamic_cast<T*>(&morph); own != nullptr && (!fits || fits(*own))) return own;
    for (Morph* each : morph.submorphs()) {
        if (T* found = each->isVisible() ? shownWithin<T>(*each, fits) : nullptr) return found;
    }
    return nullptr;
}

/// Finds the parts of the tools as a person does, by what they say. Points are pixels.
class ToolFinder {
public:
    explicit ToolFinder(Tools& tools) : tools_(tools) {}

    [[nodiscard]] Vec2 middleOf(const Morph& morph) const {
        return morph.transformTo(tools_).apply(morph.localBounds().center());
    }
    [[nodiscard]] Vec2 pointAt(Vec2 place) const {
        return tools_.playground().transformTo(tools_).apply(place);
    }
    [[nodiscard]] Panel& panel(const std::string& name) const {
        return found(shownWithin<Panel>(tools_, [&](Panel& each) { return each.name() == name; }),
                     name);
    }
    template <class Widget>
    [[nodiscard]] Widget& widgetOf(const std::string& name) const {
        return found(shownWithin<Widget>(panel(name)), "a widget of " + name);
    }
    [[nodiscard]] Vec2 button(const std::string& text) const {
        return middleOf(found(
            shownWithin<Button>(tools_, [&](Button& each) { return each.label().text() == text; }),
            text));
    }
    /// Each as "text: detail".
    [[nodiscard]] std::vector<std::string> rows(const std::string& name) const {
        const auto& list = widgetOf<ScrollList>(name);
        std::vector<std::string> all;
        all.reserve(list.rowCount());
        for (std::size_t i = 0; i < list.rowCount(); ++i)
            all.push_back(list.rowAt(i).text + ": " + list.rowAt(i).detail);
        return all;
    }
    /// It is scrolled into view.
    [[nodiscard]] Vec2 row(const std::string& name, const std::string& text) const {
        auto& list = widgetOf<ScrollList>(name);
        for (std::size_t i = 0; i < list.rowCount(); ++i) {
            if (list.rowAt(i).text != text) continue;
            if (!list.localBounds().contains(list.areaOf(i).center())) list.select(i);
            return list.transformTo(tools_).apply(list.areaOf(i).center());
        }
        throw Error(name + " has no row " + text);
    }
    [[nodiscard]] Vec2 grip(tools::Halo::Grip which) const {
        return found(shownWithin<tools::Halo>(tools_), "halo").pointOf(which).value();
    }

private:
    template <class T>
    static T& found(T* part, const std::string& what) {
        if (part == nullptr) throw Error("the tools show no " + what);
        return *part;
    }

    Tools& tools_;
};

}  // namespace support
