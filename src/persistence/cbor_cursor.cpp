#include "persistence/cbor_cursor.hpp"

#include <errant/core/error.hpp>

#include <fmt/core.h>

#include <array>
#include <bit>
#include <limits>

namespace errant {

using cbor::Major;
using cbor::maxNesting;

void CborCursor::refuseEnd() { throw Error("the data ends too soon"); }

void CborCursor::refuse(const char* expected) const {
    constexpr std::array kinds{"a whole number", "a negative number", "a text", "a text",
                               "a list",         "a record",          "a tag",  "a number"};
    const char* found = kinds.at(peek() >> 5U);
    if (peek() == cbor::nullByte) found = "null";
    if (peek() == cbor::trueByte || peek() == cbor::falseByte) found = "true or false";
    throw Error(fmt::format("expected {}, but found {}", expected, found));
}

std::uint64_t CborCursor::readBigEndian(std::size_t size) {
    if (size > bytes_.size() - offset_) refuseEnd();
    std::uint64_t value = 0;
    for (const char byte : bytes_.substr(offset_, size))
        value = value << 8U | static_cast<std::uint8_t>(byte);
    offset_ += size;
    return value;
}

std::uint64_t CborCursor::readArgument(Major major, const char* expected) {
    const unsigned low = peek() & 31U;
    if (nextMajor() != major || low > cbor::firstLongArgument + 3) refuse(expected);
    ++offset_;
    return low < cbor::firstLongArgument
               ? low
               : readBigEndian(std::size_t{1} << (low - cbor::firstLongArgument));
}

bool CborCursor::acceptText(std::string_view text) {
    if (nextMajor() != Major::text) return false;
    const std::size_t start = offset_;
    if (readString() == text) return true;
    offset_ = start;
    return false;
}

bool CborCursor::readBool() {
    if (accept(cbor::trueByte)) return true;
    if (!accept(cbor::falseByte)) refuse("true or false");
    return false;
}

std::int64_t CborCursor::readSigned() {
    const bool isNegative = nextMajor() == Major::negative;
    const std::uint64_t argument =
        readArgument(isNegative ? Major::negative : Major::natural, "a whole number");
    if (argument > std::numeric_limits<std::int64_t>::max())
        throw Error("the number does not fit this field");
    return static_cast<std::int64_t>(isNegative ? ~argument : argument);
}

double CborCursor::readNumber() {
    if (accept(cbor::floatByte))
        return double{std::bit_cast<float>(static_cast<std::uint32_t>(readBigEndian(4)))};
    if (accept(cbor::doubleByte)) return std::bit_cast<double>(readBigEndian(8));
    if (nextMajor() > Major::negative) refuse("a number");
    return static_cast<double>(readSigned());
}

std::string_view CborCursor::readString() {
    const std::uint64_t size =
        readArgument(nextMajor() == Major::bytes ? Major::bytes : Major::text, "a text");
    if (size > bytes_.size() - offset_) refuseEnd();
    offset_ += size;
    return lastText(size);
}

std::size_t CborCursor::openList() {
    const std::uint64_t size = readArgument(Major::list, "a list");
    if (size > bytes_.size() - offset_) refuseEnd();
    return size;
}

void CborCursor::openRecord() {
    if (!accept(cbor::openMapByte)) refuse("a record");
}

void CborCursor::skipValue(int nesting) {
    if (nesting > maxNesting)
        throw Error(fmt::format("the data is nested more than {} deep", maxNesting));
    switch (nextMajor()) {
        case Major::natural:
        case Major::negative: readArgument(nextMajor(), "a whole number"); break;
        case Major::bytes:
        case Major::text: readString(); break;
        case Major::list:
            for (std::size_t left = openList(); left > 0; --left) skipValue(nesting + 1);
            break;
        case Major::map:
            for (openRecord(); !accept(cbor::closeByte); skipValue(nesting + 1)) readString();
            break;
        default:
            if (!accept(cbor::nullByte) && !accept(cbor::trueByte) && !accept(cbor::falseByte))
                readNumber();
    }
}

}  // namespace errant
