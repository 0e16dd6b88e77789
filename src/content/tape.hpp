#pragma once

#include "content/reader.hpp"

#include <errant/core/dice.hpp>

#include <bit>
#include <cstring>

namespace errant::content {

/// What a reader answered to each call of one `describe`. Playing it back fills another object of
/// that class with no names to match and nothing to convert. Only a value that is left to chance is
/// read again.
struct Tape {
    enum class Op : std::uint8_t {
        end,
        answer,
        count,
        boolean,
        number,
        text,
        dice,
        shared,
        row,
        type
    };
    struct Cell {
        Op op = Op::end;
        /// If this is set, the value is read from it, and `bits` is its salt.
        const Node* node = nullptr;
        /// The value itself, or the address of a larger one.
        std::uint64_t bits = 0;
    };

    /// True if the same fields were taken, whatever their values.
    [[nodiscard]] bool hasShapeOf(const Tape& other) const {
        return script == other.script &&
               std::ranges::equal(cells, other.cells, [](const Cell& a, const Cell& b) {
                   return a.op == b.op && a.node == b.node &&
                          (a.op > Op::count || a.bits == b.bits);
               });
    }

    /// For the calls of `field`, which are most of all.
    std::vector<Format::Answer> script;
    std::vector<Cell> cells;
    std::vector<std::shared_ptr<const void>> kept;
};

/// The calls of a format, as two kinds: those that steer `describe`, and those that give a value.
template <class Deck>
class TapeFormat : public Authoring {
public:
    TapeFormat() : Authoring(false) {}

    bool minorField(std::string_view name) final {
        return steer(Op::answer, [&](Reader& r) { return r.minorField(name); });
    }
    bool whole() final {
        return steer(Op::answer, [&](Reader& r) { return r.whole(); });
    }
    bool present(bool isPresent) final {
        return steer(Op::answer, [&](Reader& r) { return r.present(isPresent); });
    }
    std::size_t beginItems(bool isTable) final {
        return steer(Op::count, [&](Reader& r) { return r.beginItems(isTable); });
    }
    std::size_t beginList(std::size_t size) final {
        return steer(Op::count, [&](Reader& r) { return r.beginList(size); });
    }
    const TypeDefinition& readClass() final {
        return *steer(Op::type, [&](Reader& r) { return &r.readClass(); });
    }

    void skip() final {
        deck().tell([&](Reader& r) { r.skip(); });
    }
    void limit(FieldRange range) final {
        deck().tell([&](Reader& r) { r.limit(range); });
    }
    void refuseWord(std::string_view word, std::string_view message) final {
        deck().tell([&](Reader& r) { r.refuseWord(word, message); });
    }
    void expectTerm(std::string_view kind, bool declares) final {
        deck().tell([&](Reader& r) { r.expectTerm(kind, declares); });
    }
    void expectConcrete() final {
        deck().tell([&](Reader& r) { r.expectConcrete(); });
    }
    void require(bool holds, std::string_view otherwise) final { deck().refuse(holds, otherwise); }
    void expectObject(const std::type_info& base, ClassTest fits) final {
        deck().tell([&](Reader& r) { r.expectObject(base, fits); });
    }
    void beginRecord() final {
        deck().tell([&](Reader& r) { r.beginRecord(); });
    }
    void endRecord() final {
        deck().tell([&](Reader& r) { r.endRecord(); });
    }
    void endList() final {
        deck().tell([&](Reader& r) { r.endList(); });
    }

    void value(bool& value) final { plain(Op::boolean, value); }
    void value(std::int64_t& value) final { plain(Op::number, value); }
    void value(std::uint64_t& value) final { plain(Op::number, value); }
    void value(double& value) final { plain(Op::number, value); }
    void value(std::string& value) final { plain(Op::text, value); }
    void numbers(std::span<double> values) final {
        deck().tell([&](Reader& r) { r.limitToCoordinates(); });
        Format::numbers(values);
    }
    void color(std::uint32_t& rgba) final {
        deck().give(Op::number, rgba, [&](Reader& r) { r.color(rgba); });
    }
    void enumerator(std::int64_t& value, std::span<const std::string_view> names) final {
        deck().give(Op::number, value, [&](Reader& r) { r.enumerator(value, names); });
    }
    void dice(Dice& dice) final {
        deck().give(Op::dice, dice, [&](Reader& r) { r.dice(dice); });
    }
    void reference(std::string& id, bool isContained) final {
        deck().give(Op::text, id, [&](Reader& r) { r.reference(id, isContained); });
    }
    void link(detail::Row& row, LinkTest accepts) final {
        deck().give(Op::row, row, [&](Reader& r) { r.link(row, accepts); });
    }
    void file(std::shared_ptr<const void>& value, Decode decode) final {
        deck().give(Op::shared, value, [&](Reader& r) { r.file(value, decode); });
    }
    void named(std::shared_ptr<const void>& value, const NamedKind& kind) final {
        deck().give(Op::shared, value, [&](Reader& r) { r.named(value, kind); });
    }
    void shared(std::uint64_t digest, std::shared_ptr<const void>& value,
                SharedValue describe) final {
        deck().give(Op::shared, value, [&](Reader& r) { r.shared(digest, value, describe); });
    }

protected:
    using Op = Tape::Op;

    template <class T>
    static constexpr std::size_t bytesOf = sizeof(T);  // NOLINT(bugprone-sizeof-expression)
    template <class T>
    static constexpr bool fitsCell = std::is_trivially_copyable_v<T> && bytesOf<T> <= 8;

private:
    Deck& deck() { return static_cast<Deck&>(*this); }

    template <class Ask>
    auto steer(Op op, const Ask& ask) {
        return deck().template answer<std::invoke_result_t<Ask, Reader&>>(op, ask);
    }
    template <class T>
    void plain(Op op, T& value) {
        deck().give(op, value, [&](Reader& r) { r.value(value); });
    }
};

/// Passes each call on to a reader, and notes the answer.
class TapeRecorder final : public TapeFormat<TapeRecorder> {
public:
    explicit TapeRecorder(Reader& reader) : reader_(reader) {}

    bool field(std::string_view name) override {
        const bool isTaken = reader_.field(name);
        tape_.script.push_back(isTaken ? Answer::yes : Answer::no);
        return isTaken;
    }

    /// Empty if chance steered it, and so another reading might take other fields.
    std::optional<Tape> finish() {
        tape_.cells.emplace_back();
        tape_.script.push_back(Answer::ask);
        return isSteady_ ? std::optional(std::move(tape_)) : std::nullopt;
    }

    template <class Call>
    void tell(const Call& call) {
        const std::size_t before = reader_.variations();
        call(reader_);
        isSteady_ = isSteady_ && reader_.variations() == before;
    }

private:
    friend TapeFormat;

    void refuse(bool holds, std::string_view otherwise) { reader_.require(holds, otherwise); }

    template <class T, class Ask>
    T answer(Op op, const Ask& ask) {
        T value{};
        tell([&](Reader& reader) { value = ask(reader); });
        keep(op, value);
        return value;
    }

    template <class T, class Read>
    void give(Op op, T& value, const Read& read) {
        const Site site = reader_.upcoming();
        const std::size_t before = reader_.variations();
        read(reader_);
        if (reader_.variations() == before) return keep(op, value);
        tape_.cells.push_back({op, site.node, site.salt});
    }

    template <class T>
    void keep(Op op, const T& value) {
        if constexpr (fitsCell<T>) {
            std::memcpy(&tape_.cells.emplace_back(Tape::Cell{op}).bits,
                        static_cast<const void*>(&value), bytesOf<T>);
        } else {
            keep(op, tape_.kept.emplace_back(std::make_shared<const T>(value)).get());
        }
    }

    Reader& reader_;
    Tape tape_;
    bool isSteady_ = true;
};

class TapePlayer final : public TapeFormat<TapePlayer> {
public:
    explicit TapePlayer(const Setting& setting) : setting_(setting) {}

    void load(const Tape& tape) {
        next_ = tape.cells.data();
        setScript(tape.script.data());
    }

    bool field(std::string_view name) override {
        if (isScriptOver()) refuseChange();
        return takes(name);
    }

private:
    friend TapeFormat;

    template <class Call>
    static void tell(const Call& /*call*/) {}

    static void refuse(bool holds, std::string_view otherwise) {
        if (!holds) throw Error(std::string(otherwise));
    }

    [[noreturn, gnu::cold]] static void refuseChange() {
        throw Error("describe() listed other fields than when the content was checked");
    }

    const Tape::Cell& take(Op op) {
        if (next_->op != op) refuseChange();
        return *next_++;
    }

    template <class T>
    static decltype(auto) heldIn(const Tape::Cell& cell) {
        if constexpr (fitsCell<T>) {
            T value;
            std::memcpy(static_cast<void*>(&value), &cell.bits, bytesOf<T>);
            return value;
        } else {
            return *std::bit_cast<const T*>(cell.bits);
        }
    }

    template <class T, class Ask>
    T answer(Op op, const Ask& /*ask*/) {
        return heldIn<T>(take(op));
    }

    template <class T, class Read>
    void give(Op op, T& value, const Read& read) {
        const Tape::Cell& cell = take(op);
        if (cell.node != nullptr) return draw(cell, value, read);
        value = heldIn<T>(cell);
    }

    // The two commonest kinds of chance need no reader: dice, and a list of texts.
    template <class T>
    static bool drawPlainly(const Node& node, Random random, T& value) {
        if constexpr (std::same_as<T, std::string>) {
            const Node* drawn = node.isList() ? random.pick(node.items) : &node;
            if (drawn->isText()) value = drawn->text;
            return drawn->isText();
        } else if constexpr (std::is_arithmetic_v<T> || std::same_as<T, Dice>) {
            if (node.dice) value = T(node.dice->roll(random));
            return node.dice != nullptr;
        } else {
            return false;
        }
    }

    // Apart, so that giving a constant needs no stack.
    template <class T, class Read>
    [[gnu::noinline]] void draw(const Tape::Cell& cell, T& value, Read read) {
        if (drawPlainly(*cell.node, setting_.randomAt(cell.bits), value)) return;
        Reader reader(setting_, {cell.node, cell.bits});
        read(reader);
    }

    const Setting& setting_;
    const Tape::Cell* next_ = nullptr;
};

}  // namespace errant::content
