#include "app/settings_page.hpp"

#include "app/key_swap.hpp"

#include <errant/graphics/canvas.hpp>
#include <errant/widgets/theme.hpp>

#include <cmath>

namespace errant::menus {
namespace {

constexpr double settingHeight = 34;

class DialRow : public Row {
public:
    DialRow(const Screen& screen, std::string_view label, Dial dial)
        : Row(screen.text(label), settingHeight), settings_(screen.host().settings), dial_(dial) {}

    void adjust(int direction) override {
        settings_.setPercent(dial_, snapped(settings_.percent(dial_) + direction * stride));
    }

    void dragTo(double x) override {
        const Rect bar = track();
        if (!dragged_ && (x < bar.min.x - 12 || x > bar.max.x + 12)) return;
        const DialRange range = rangeOf(dial_);
        const double share = std::clamp((x - bar.min.x) / bar.size().x, 0.0, 1.0);
        dragged_ = snapped(range.least + share * (range.most - range.least));
        // A new scale would move the slider from under the pointer.
        if (dial_ != Dial::uiScale) settings_.setPercent(dial_, *dragged_);
    }

    void drop() override {
        if (const std::optional<int> percent = std::exchange(dragged_, std::nullopt))
            settings_.setPercent(dial_, *percent);
    }

    void drawOn(Canvas& canvas) const override {
        Row::drawOn(canvas);
        const int percent = dragged_.value_or(settings_.percent(dial_));
        const DialRange range = rangeOf(dial_);
        const double share =
            std::clamp(1.0 * (percent - range.least) / (range.most - range.least), 0.0, 1.0);
        const Rect bar = track();
        const Vec2 knob{bar.min.x + share * bar.size().x, bar.center().y};
        canvas.fill(bar, isSelected() ? theme::well : theme::control, 2.5);
        canvas.fill(Rect{bar.min, {knob.x, bar.max.y}}, theme::accent, 2.5);
        canvas.circle(knob, isSelected() ? 8.5 : 7, theme::text);
        drawLine(canvas, {{bar.max.x + 12, 0}, controlArea().max}, std::to_string(percent) + "%",
                 {.size = 15, .alignment = Alignment::end});
    }

private:
    static constexpr int stride = 5;

    static int snapped(double percent) {
        return stride * static_cast<int>(std::lround(percent / stride));
    }

    [[nodiscard]] Rect track() const {
        const Rect area = controlArea();
        return {{area.min.x, area.center().y - 2.5}, {area.max.x - 60, area.center().y + 2.5}};
    }

    PlayerSettings& settings_;
    Dial dial_;
    std::optional<int> dragged_;
};

class FullScreenRow : public Row {
public:
    explicit FullScreenRow(const Screen& screen)
        : Row(screen.text("Full screen"), settingHeight), screen_(screen) {}

    void activate() override { settings().setFullScreen(!settings().isFullScreen()); }
    void adjust(int direction) override { settings().setFullScreen(direction > 0); }

    void drawOn(Canvas& canvas) const override {
        Row::drawOn(canvas);
        const bool isOn = settings().isFullScreen();
        const Rect area = controlArea();
        const Rect slot = Rect::sized({area.min.x, area.center().y - 10}, {40, 20});
        const Color off = isSelected() ? theme::well : theme::control;
        canvas.fill(slot, isOn ? theme::accent : off, 10);
        canvas.circle(slot.center() + Vec2{isOn ? 10.0 : -10.0, 0}, 7,
                      isOn ? theme::well : theme::text);
        drawLine(canvas, area, screen_.text(isOn ? "On" : "Off"),
                 {.size = 15, .alignment = Alignment::end});
    }

private:
    [[nodiscard]] PlayerSettings& settings() const { return screen_.host().settings; }

    const Screen& screen_;
};

std::string labelOfAction(const Screen& screen, const std::string& action) {
    std::string label = screen.text(action);
    if (!label.empty() && label.front() >= 'a' && label.front() <= 'z')
        label.front() = static_cast<char>(label.front() - 'a' + 'A');
    return label;
}

std::vector<std::string> rebindableActions(const Screen& screen) {
    if (!screen.options().actions.empty()) return screen.options().actions;
    constexpr std::array errantsOwn{menuAction,          Game::showMeshesAction, Game::toolsAction,
                                    Game::quieterAction, Game::louderAction,     Game::musicAction};
    const Actions& actions = screen.world().actions();
    std::vector<std::string> all{"up", "down", "left", "right"};
    for (const std::string& name : actions.names()) {
        if (!std::ranges::contains(all, name) && !std::ranges::contains(errantsOwn, name) &&
            !actions.defaultsOf(name).empty())
            all.push_back(name);
    }
    return all;
}

class BindingRow : public Row {
public:
    BindingRow(const Screen& screen, std::string action)
        : Row(labelOfAction(screen, action), settingHeight),
          screen_(screen),
          action_(std::move(action)) {}

    [[nodiscard]] bool isListening() const override { return isListening_; }

    void activate() override {
        isListening_ = true;
        tell(screen_.isOnGamepad() ? "Press a button for {action}. Start cancels."
                                   : "Press a key or a button for {action}. Escape cancels.",
             action_, Key::none, theme::accent);
    }

    void hear(Key key) override {
        isListening_ = false;
        page().say({}, {});
        if (key == Key::none) return;
        const std::optional<KeyClash> clash =
            bindBySwapping(screen_.world().actions(), action_, key, rebindableActions(screen_));
        if (!clash) return;
        if (clash->isRefused) {
            tell("{key} is kept for {action}", clash->action, key, theme::refusal);
        } else if (clash->given == Key::none) {
            tell("{action} no longer has {key}", clash->action, key, theme::refusal);
        } else {
            tell("Swapped: {action} is now on {key}", clash->action, clash->given, theme::accent);
        }
    }

    void drawOn(Canvas& canvas) const override {
        Row::drawOn(canvas);
        const Rect area{controlArea().min + Vec2{0, 5}, controlArea().max - Vec2{0, 5}};
        if (isListening_) {
            canvas.fill(area, theme::accent, 5);
            drawLine(canvas, area, screen_.text("Press a key"),
                     {.size = 14,
                      .color = theme::well,
                      .font = Font::bold(),
                      .alignment = Alignment::center});
            return;
        }
        const double split = area.min.x + area.size().x * 0.38;
        drawKeys(canvas, {area.min, {split - 4, area.max.y}}, false);
        drawKeys(canvas, {{split + 4, area.min.y}, area.max}, true);
    }

private:
    void tell(std::string_view words, const std::string& action, Key key, Color color) const {
        std::string line = screen_.text(words);
        const auto fill = [&line](std::string_view blank, const std::string& value) {
            if (const std::size_t at = line.find(blank); at != std::string::npos)
                line.replace(at, blank.size(), value);
        };
        fill("{key}", screen_.text(keyName(key)));
        fill("{action}", labelOfAction(screen_, action));
        page().say(line, color);
    }

    void drawKeys(const Canvas& canvas, const Rect& cell, bool onGamepad) const {
        std::string names;
        for (const Key key : screen_.world().actions().keysOf(action_)) {
            if (isGamepadKey(key) != onGamepad) continue;
            names += (names.empty() ? "" : " / ") + screen_.text(keyName(key));
        }
        const Color face = isSelected() ? theme::well : theme::control;
        canvas.fill(cell, face.withAlpha(names.empty() ? 0.3 : 0.9), 5);
        drawLine(canvas, cell.grown(-4), names.empty() ? "–" : names,
                 {.size = 14,
                  .color = onGamepad || names.empty() ? theme::dimText : theme::text,
                  .alignment = Alignment::center});
    }

    const Screen& screen_;
    std::string action_;
    bool isListening_ = false;
};

}  // namespace

void showSettings(Screen& screen) {
    const std::string hint = screen.text(
        screen.isOnGamepad() ? "A chooses   ·   B goes back"
                             : "Arrows move and adjust   ·   Enter chooses   ·   Escape goes back");
    Page& page = screen.push({.heading = screen.text("Settings"), .width = 620, .hint = hint});
    page.addRow<SectionRow>(screen.text("Sound"));
    page.addRow<DialRow>(screen, "Master volume", Dial::masterVolume);
    page.addRow<DialRow>(screen, "Music", Dial::musicVolume);
    page.addRow<DialRow>(screen, "Effects", Dial::effectsVolume);
    page.addRow<SectionRow>(screen.text("Display"));
    page.addRow<DialRow>(screen, "Interface size", Dial::uiScale);
    page.addRow<FullScreenRow>(screen);
    page.addRow<SectionRow>(screen.text("Controls"));
    for (const std::string& action : rebindableActions(screen))
        page.addRow<BindingRow>(screen, action);
    page.addButton(screen.text("Reset to defaults"), [&screen] {
        screen.ask("Reset all settings?", "Sound, display and controls go back to the defaults.",
                   "Reset", [&screen] { screen.host().settings.reset(); });
    });
    page.addButton(screen.text("Back"), [&screen] { screen.back(); });
}

}  // namespace errant::menus
