#pragma once

#include <errant/core/format.hpp>

namespace errant {

/// A format that goes through every field and writes nothing, for one that looks for something.
class WalkThrough : public Format {
public:
    using Format::Format;

    bool field(std::string_view /*name*/) override { return true; }
    void value(bool& /*value*/) override {}
    void value(std::int64_t& /*value*/) override {}
    void value(std::uint64_t& /*value*/) override {}
    void value(double& /*value*/) override {}
    void value(std::string& /*value*/) override {}
    void numbers(std::span<double> /*values*/) override {}
    void color(std::uint32_t& /*rgba*/) override {}
    bool present(bool isPresent) override { return isPresent; }
    void beginRecord() override {}
    void endRecord() override {}
    std::size_t beginList(std::size_t size) override { return size; }
    void endList() override {}
};

}  // namespace errant
