#pragma once

#include "core/cbor.hpp"
#include "core/writer.hpp"

#include <functional>

namespace errant {

/// Writes described state as CBOR, a piece at a time, so that no copy of the whole is needed.
class CborWriter final : public Writer {
public:
    using Sink = std::function<void(std::string_view bytes)>;

    CborWriter(Purpose purpose, const TypeRegistry& types, Sink sink)
        : Writer(purpose, types), sink_(std::move(sink)) {}

    bool field(std::string_view name) override;
    void value(bool& value) override;
    void value(std::int64_t& value) override;
    void value(std::uint64_t& value) override;
    void value(double& value) override;
    void value(std::string& value) override;
    void numbers(std::span<double> values) override;
    bool present(bool isPresent) override;
    void beginRecord() override;
    void endRecord() override;
    std::size_t beginList(std::size_t size) override;
    void endList() override { --nesting_; }

private:
    void put(std::uint8_t first, std::uint64_t rest = 0, std::size_t restSize = 0);
    void flush();
    void descend();
    void putHead(cbor::Major major, std::uint64_t argument);
    void putString(cbor::Major major, std::string_view text);

    Sink sink_;
    std::array<char, 16384> buffer_;
    std::size_t used_ = 0;
    int nesting_ = 0;
};

}  // namespace errant
