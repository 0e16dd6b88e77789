#pragma once

#include "core/cbor.hpp"

#include <string_view>

namespace errant {

/// Reads CBOR values one at a time, and throws at any that is cut short or of the wrong kind.
class CborCursor {
public:
    explicit CborCursor(std::string_view bytes) : bytes_(bytes) {}

    [[nodiscard]] std::size_t offset() const { return offset_; }
    void seek(std::size_t offset) { offset_ = offset; }
    [[nodiscard]] bool atEnd() const { return offset_ == bytes_.size(); }

    /// Passes over `byte` if it comes next.
    bool accept(std::uint8_t byte) {
        if (peek() != byte) return false;
        ++offset_;
        return true;
    }
    /// The same for a text.
    bool acceptText(std::string_view text);
    /// The `size` bytes just read.
    [[nodiscard]] std::string_view lastText(std::size_t size) const {
        return {bytes_.data() + offset_ - size, size};
    }

    bool readBool();
    std::int64_t readSigned();
    std::uint64_t readUnsigned() {
        return readArgument(cbor::Major::natural, "a whole number of 0 or more");
    }
    double readNumber();
    std::string_view readString();
    /// Returns the list's length, which the bytes that are left could hold.
    std::size_t openList();
    void openRecord();
    void skipValue(int nesting = 0);

private:
    [[nodiscard]] std::uint8_t peek() const {
        if (offset_ >= bytes_.size()) refuseEnd();
        return static_cast<std::uint8_t>(bytes_[offset_]);
    }
    [[nodiscard]] cbor::Major nextMajor() const { return static_cast<cbor::Major>(peek() >> 5U); }
    std::uint64_t readBigEndian(std::size_t size);
    std::uint64_t readArgument(cbor::Major major, const char* expected);
    [[noreturn]] void refuse(const char* expected) const;
    [[noreturn]] static void refuseEnd();

    std::string_view bytes_;
    std::size_t offset_ = 0;
};

}  // namespace errant
