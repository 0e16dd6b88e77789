#include "core/cbor_writer.hpp"

#include <errant/core/error.hpp>

#include <utf8.h>

#include <bit>
#include <cmath>
#include <cstring>

namespace errant {

using cbor::Major;

void CborWriter::flush() { sink_({buffer_.data(), std::exchange(used_, 0)}); }

void CborWriter::put(std::uint8_t first, std::uint64_t rest, std::size_t restSize) {
    if (used_ + 9 > buffer_.size()) flush();
    char* next = &buffer_[used_];
    used_ += 1 + restSize;
    *next++ = static_cast<char>(first);
    while (restSize-- > 0) *next++ = static_cast<char>(rest >> (8 * restSize));
}

void CborWriter::putHead(Major major, std::uint64_t argument) {
    const auto first = [&](std::uint64_t low) {
        return static_cast<std::uint8_t>(static_cast<unsigned>(major) << 5U | low);
    };
    if (argument < cbor::firstLongArgument) {
        put(first(argument));
    } else if (argument <= 0xff) {
        put(first(cbor::firstLongArgument), argument, 1);
    } else if (argument <= 0xffff) {
        put(first(cbor::firstLongArgument + 1), argument, 2);
    } else if (argument <= 0xffffffff) {
        put(first(cbor::firstLongArgument + 2), argument, 4);
    } else {
        put(first(cbor::firstLongArgument + 3), argument, 8);
    }
}

void CborWriter::putString(Major major, std::string_view text) {
    putHead(major, text.size());
    if (used_ + text.size() > buffer_.size()) {
        flush();
        sink_(text);
    } else {
        used_ += text.copy(buffer_.data() + used_, text.size());
    }
}

bool CborWriter::field(std::string_view name) {
    putString(Major::text, name);
    return true;
}

void CborWriter::value(bool& value) { put(value ? cbor::trueByte : cbor::falseByte); }

void CborWriter::value(std::int64_t& value) {
    const auto bits = static_cast<std::uint64_t>(value);
    value < 0 ? putHead(Major::negative, ~bits) : putHead(Major::natural, bits);
}

void CborWriter::value(std::uint64_t& value) { putHead(Major::natural, value); }

void CborWriter::value(double& value) {
    // Compilers disagree on the sign and payload of a NaN, so all are written alike.
    if (std::isnan(value)) {
        put(cbor::floatByte, 0x7fc00000, 4);
    } else if (const auto narrow = static_cast<float>(value); double{narrow} == value) {
        put(cbor::floatByte, std::bit_cast<std::uint32_t>(narrow), 4);
    } else {
        put(cbor::doubleByte, std::bit_cast<std::uint64_t>(value), 8);
    }
}

void CborWriter::value(std::string& value) {
    putString(utf8::is_valid(value) ? Major::text : Major::bytes, value);
}

void CborWriter::numbers(std::span<double> values) {
    putHead(Major::list, values.size());
    for (double& number : values) value(number);
}

bool CborWriter::present(bool isPresent) {
    if (!isPresent) put(cbor::nullByte);
    return isPresent;
}

// What could not be read back must not be written.
void CborWriter::descend() {
    if (++nesting_ >= cbor::maxNesting)
        throw Error("the state is nested too deeply: the limit is 1,000 lists and records");
}

void CborWriter::beginRecord() {
    descend();
    put(cbor::openMapByte);
}

void CborWriter::endRecord() {
    put(cbor::closeByte);
    if (--nesting_ == 0) flush();
}

std::size_t CborWriter::beginList(std::size_t size) {
    descend();
    putHead(Major::list, size);
    return size;
}

}  // namespace errant
