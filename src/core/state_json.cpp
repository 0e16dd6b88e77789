#include "core/writer.hpp"

#include <errant/core/state.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace errant {
namespace {

std::string inQuotes(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// Writes as it goes: a document of 100,000 agents would take ten times the memory of its text.
class JsonWriter final : public Writer {
public:
    explicit JsonWriter(const TypeRegistry& types) : Writer(Purpose::show, types) {}

    std::string takeText() { return std::move(text_) + '\n'; }

    bool field(std::string_view name) override {
        std::string key = inQuotes(name);
        renameEarlier(key);
        beginItem();
        text_ += key + ": ";
        levels_.back().keys.push_back({text_.size() - key.size() - 2, std::move(key)});
        afterKey_ = true;
        return true;
    }

    void value(bool& value) override { item(value ? "true" : "false"); }
    void value(std::int64_t& value) override { item(std::to_string(value)); }
    void value(std::uint64_t& value) override { item(std::to_string(value)); }
    void value(double& value) override { item(number(value)); }
    void value(std::string& value) override { item(inQuotes(value)); }

    void numbers(std::span<double> values) override {
        std::string line;
        for (const double each : values) line += (line.empty() ? "" : ", ") + number(each);
        item("[" + line + "]");
    }

    bool present(bool isPresent) override {
        if (!isPresent) item("null");
        return isPresent;
    }

    void beginRecord() override { open("{"); }
    void endRecord() override { close('}'); }
    std::size_t beginList(std::size_t size) override {
        open("[");
        return size;
    }
    void endList() override { close(']'); }

private:
    struct Key {
        std::size_t offset;
        std::string text;
    };
    struct Level {
        bool empty = true;
        std::vector<Key> keys;
    };

    // JSON has no NaN or infinity, and null would hide them.
    static std::string number(double value) {
        return std::isfinite(value) ? fmt::to_string(value) : fmt::format("\"{}\"", value);
    }

    // A subclass may reuse the name of a field of its base, whose own becomes "base.name".
    void renameEarlier(const std::string& key) {
        constexpr std::string_view prefix = "base.";
        std::size_t shift = 0;
        for (Key& earlier : levels_.back().keys) {
            earlier.offset += shift;
            if (earlier.text != key) continue;
            text_.insert(earlier.offset + 1, prefix);
            shift += prefix.size();
        }
    }

    void newLine() { text_.append("\n").append(2 * levels_.size(), ' '); }

    void beginItem() {
        if (std::exchange(afterKey_, false) || levels_.empty()) return;
        if (!std::exchange(levels_.back().empty, false)) text_ += ',';
        newLine();
    }

    void item(std::string_view text) {
        beginItem();
        text_ += text;
    }

    void open(std::string_view bracket) {
        item(bracket);
        levels_.emplace_back();
    }

    void close(char bracket) {
        const bool empty = levels_.back().empty;
        levels_.pop_back();
        if (!empty) newLine();
        text_ += bracket;
    }

    std::string text_;
    std::vector<Level> levels_;
    bool afterKey_ = false;
};

}  // namespace

std::string stateAsJson(Described& object, const TypeRegistry& types) {
    JsonWriter writer(types);
    writer.writeDocument([&](Fields& fields) { Writer::writeRoot(fields, object); });
    return writer.takeText();
}

}  // namespace errant
