// Random bytes mostly break a file's structure, and are turned away early. So half the time this
// swaps one value for an extreme one, which reaches the code behind the reader.

#include "persistence/cbor_cursor.hpp"

#include <errant/core/random.hpp>

#include <algorithm>
#include <array>

// NOLINTBEGIN(readability-identifier-naming,modernize-raw-string-literal)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    using namespace std::string_view_literals;
    constexpr std::array extremes{
        "\x00"sv,
        "\x01"sv,
        "\x03"sv,
        "\x20"sv,
        "\xf4"sv,
        "\xf5"sv,
        "\xf6"sv,
        "\x60"sv,
        "\x80"sv,
        "\x1a\x7f\xff\xff\xff"sv,
        "\x3a\x7f\xff\xff\xff"sv,
        "\x1b\x7f\xff\xff\xff\xff\xff\xff\xff"sv,
        "\x3b\x7f\xff\xff\xff\xff\xff\xff\xff"sv,
        "\x1b\xff\xff\xff\xff\xff\xff\xff\xff"sv,
        "\xfa\x7f\xc0\x00\x00"sv,
        "\xfa\x7f\x80\x00\x00"sv,
        "\xfa\xff\x80\x00\x00"sv,  // NaN and the infinities
        "\xfa\x7f\x00\x00\x00"sv,
        "\xfa\x00\x80\x00\x00"sv,
        "\xfa\x49\x74\x24\x00"sv,
        "\xfa\x4e\x6e\x6b\x28"sv,  // huge, tiny, 1e6, 1e9
    };
    errant::Random random(seed);
    std::string bytes(reinterpret_cast<const char*>(data), size);
    for (int tries = random.chance(0.5) && size > 2 ? 200 : 0; tries > 0; --tries) {
        try {
            // A field's name is a short text of letters. Its value follows.
            errant::CborCursor cursor(bytes);
            cursor.seek(random.bits() % size);
            const std::string_view name = cursor.readString();
            const auto isLetter = [](char each) {
                return each >= 'A' && each <= 'z';
            };
            if (name.size() < 2 || !std::ranges::all_of(name, isLetter)) continue;
            if (random.chance(0.5)) cursor.accept(0x82);  // into a point
            const std::size_t start = cursor.offset();
            cursor.skipValue();
            bytes.replace(start, cursor.offset() - start, random.pick(extremes));
            return bytes.copy(reinterpret_cast<char*>(data), most);
        } catch (const errant::Error&) {
            continue;
        }
    }
    return LLVMFuzzerMutate(data, size, most);
}
// NOLINTEND(readability-identifier-naming,modernize-raw-string-literal)
