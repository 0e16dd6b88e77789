#pragma once

#include <errant/morphic/morph.hpp>

#include <functional>

namespace errant {

/// One line of text to type in. Shift and dragging select, Control goes by words, and Control with
/// A, C, X and V selects all, copies, cuts and pastes. Within a playground it has no clipboard, as
/// a replay would not.
class TextField : public Morph {
public:
    static constexpr std::size_t mostLetters = 4096;
    using Response = std::function<void(const std::string& text)>;

    /// `hint` shows while it is empty.
    explicit TextField(double width = 160, std::string hint = {});

    /// In UTF-8.
    [[nodiscard]] std::string text() const;
    /// Selects all of it, and calls no response. Line ends become spaces.
    void setText(std::string_view text);
    [[nodiscard]] std::string selectedText() const;

    /// A function cannot be saved. Within a playground, override `changed` and `committed`.
    void onChange(Response respond) { onChange_ = std::move(respond); }
    /// On Enter. What it throws is shown under the field, which keeps its text for another try.
    void onCommit(Response respond) { onCommit_ = std::move(respond); }
    /// What that threw, until the text is changed; else empty.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }
    /// As Enter does.
    void commit();

    void drawOn(Canvas& canvas) const override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;
    void describe(Fields& fields) override;

protected:
    virtual void changed();
    virtual void committed();

private:
    /// Where each letter begins, and then where the last ends.
    [[nodiscard]] std::vector<double> offsets() const;
    [[nodiscard]] std::size_t letterAt(double x) const;
    [[nodiscard]] std::size_t nextStop(bool forwards, bool byWord) const;
    void moveCaret(std::size_t to, bool selects);
    void replaceSelection(std::string_view text);
    void pressKey(const Event& event);
    void useClipboard(Key key);
    void drawRefusal(const Canvas& canvas) const;

    std::u32string letters_;
    std::string hint_;
    std::string refusal_;
    Response onChange_;
    Response onCommit_;
    /// The selection runs from the anchor to the caret.
    std::size_t anchor_ = 0;
    std::size_t caret_ = 0;
    double scroll_ = 0;
    bool isDragging_ = false;
    bool focused_ = false;
};

}  // namespace errant
