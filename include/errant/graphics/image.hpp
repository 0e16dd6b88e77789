#pragma once

#include <errant/graphics/color.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace errant {

/// Pixels that never change. Copies share them, and no display is needed.
class Image {
public:
    static constexpr int maxSide = 8192;

    /// Has no pixels.
    Image() = default;
    /// Row by row from the top. Throws if their number is not `width * height`.
    Image(int width, int height, std::vector<Color> pixels);
    /// Reads a PNG, found as by `findAsset`; a file that is in use is read once. Throws, naming the
    /// file, if it is missing, damaged or wider or taller than `maxSide`.
    static Image load(std::string_view name);

    [[nodiscard]] int width() const { return data_ ? data_->width : 0; }
    [[nodiscard]] int height() const { return data_ ? data_->height : 0; }
    /// Throws outside the image.
    [[nodiscard]] Color at(int x, int y) const;
    [[nodiscard]] std::span<const Color> pixels() const;
    /// The same for images with the same pixels.
    [[nodiscard]] std::uint64_t digest() const { return data_ ? data_->digest : 0; }

    /// Writes a PNG. Throws, naming the file and the cause.
    void save(const std::string& path) const;

    /// A loaded image by its name, one from content by its PNG, and any other by its pixels.
    void describe(Fields& fields);

private:
    struct Data {
        int width;
        int height;
        std::vector<Color> pixels;
        std::uint64_t digest;
        /// Only for one from content, which a save must hold whole.
        std::string png{};
    };

    static std::shared_ptr<const Data> decode(std::string png);
    void describePng(Fields& fields);

    std::shared_ptr<const Data> data_;
    std::string name_;
};

}  // namespace errant
