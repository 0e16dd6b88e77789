#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/core/files.hpp>
#include <errant/graphics/image.hpp>

#include <fmt/core.h>
#include <png.h>
#include <xxhash.h>

#include <functional>
#include <map>
#include <mutex>

namespace errant {
namespace {

struct Png : png_image {
    Png() : png_image{} { version = PNG_IMAGE_VERSION; }
    Png(const Png&) = delete;
    Png& operator=(const Png&) = delete;
    ~Png() { png_image_free(this); }
};

// `begin` opens the file or the bytes.
Image readPng(const std::function<int(png_image*)>& begin) {
    Png png;
    const auto require = [&](int result) {
        if (result == 0) throw Error(fmt::format("cannot be read as a PNG: {}", &png.message[0]));
    };
    require(begin(&png));
    if (std::max(png.width, png.height) > Image::maxSide) {
        throw Error(fmt::format("the image is {} x {}, and the limit is {} a side", png.width,
                                png.height, Image::maxSide));
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // as paint programs mean it; the default is linear
    std::vector<Color> pixels(std::size_t{png.width} * png.height);
    require(png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr));
    return {static_cast<int>(png.width), static_cast<int>(png.height), std::move(pixels)};
}

}  // namespace

Image::Image(int width, int height, std::vector<Color> pixels) {
    if (width < 1 || height < 1 || std::ssize(pixels) != std::int64_t{width} * height) {
        throw Error(
            fmt::format("{} pixels do not make an image of {} x {}", pixels.size(), width, height));
    }
    const std::uint64_t digest = XXH3_64bits_withSeed(pixels.data(), pixels.size() * sizeof(Color),
                                                      static_cast<std::uint64_t>(width));
    data_ = std::make_shared<const Data>(Data{width, height, std::move(pixels), digest});
}

Image Image::load(std::string_view name) {
    static std::mutex mutex;
    static std::map<std::string, std::weak_ptr<const Data>> inUse;

    const std::string path = findAsset(name);
    const std::scoped_lock lock(mutex);
    Image image;
    image.data_ = inUse[path].lock();
    if (!image.data_) {
        image = inContext(path, [&] {
            return readPng(
                [&](png_image* png) { return png_image_begin_read_from_file(png, path.c_str()); });
        });
        inUse[path] = image.data_;
    }
    image.name_ = name;
    return image;
}

Color Image::at(int x, int y) const {
    if (x < 0 || y < 0 || x >= width() || y >= height()) {
        throw Error(
            fmt::format("({}, {}) is outside an image of {} x {}", x, y, width(), height()));
    }
    return data_->pixels.begin()[std::ptrdiff_t{y} * width() + x];
}

std::span<const Color> Image::pixels() const {
    return data_ ? data_->pixels : std::span<const Color>();
}

void Image::save(const std::string& path) const {
    Png png;
    png.width = static_cast<png_uint_32>(width());
    png.height = static_cast<png_uint_32>(height());
    png.format = PNG_FORMAT_RGBA;
    png_alloc_size_t size = pixels().size_bytes() * 2 + 1024;
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, pixels().data(), 0, nullptr) == 0) {
        throw Error(fmt::format("cannot write {}: {}", path, &png.message[0]));
    }
    bytes.resize(size);
    writeFile(path, bytes);
}

std::shared_ptr<const Image::Data> Image::decode(std::string png) {
    const Image image = readPng([&](png_image* opened) {
        return png_image_begin_read_from_memory(opened, png.data(), png.size());
    });
    auto data = std::make_shared<Data>(*image.data_);
    data->png = std::move(png);
    return data;
}

void Image::describePng(Fields& fields) {
    std::shared_ptr<const void> shared = data_;
    if (Authoring* authoring = fields.format().authoring()) {
        authoring->file(shared, [](std::string png) {
            const std::shared_ptr<const Data> data = decode(std::move(png));
            return Authoring::Decoded{data, data->pixels.size() * sizeof(Color)};
        });
    } else if (fields.loading() || fields.format().purpose() == Format::Purpose::save) {
        fields.format().shared(
            digest(), shared, [](Fields& inner, std::shared_ptr<const void>& value) {
                std::string png = value ? static_cast<const Data*>(value.get())->png : "";
                inner.value(png);
                if (inner.loading()) value = decode(std::move(png));
            });
    } else {
        std::uint64_t pixels = digest();
        fields.value(pixels);
    }
    data_ = std::static_pointer_cast<const Data>(shared);
    name_.clear();
}

void Image::describe(Fields& fields) {
    if ((fields.loading() || (data_ && !data_->png.empty())) && fields.format().field("png"))
        return describePng(fields);
    if (fields.inContent()) return;
    fields.property("file", name_,
                    [&](const std::string& name) { *this = name.empty() ? Image() : load(name); });
    if (!name_.empty()) return;
    std::pair size(width(), height());
    fields("size", size);
    fields.property("pixels", std::vector(pixels().begin(), pixels().end()),
                    [&](std::vector<Color> all) {
                        if (!all.empty()) *this = Image(size.first, size.second, std::move(all));
                    });
}

}  // namespace errant
