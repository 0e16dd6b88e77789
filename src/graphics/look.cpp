#include "graphics/look_data.hpp"

#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/core/state.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

constexpr std::array<std::string_view, std::variant_size_v<LookPart>> partNames{
    "slice", "wall", "shadow", "glow", "sheet", "ground"};

struct Extent {
    double radius;
    double top;
};

Extent moving(const PartMotion& motion, Extent still) {
    return {still.radius + std::abs(motion.sway) + std::abs(motion.swing),
            still.top + std::abs(motion.flap) + std::abs(motion.bob)};
}

Extent extentOf(const LookSlice& slice) {
    return moving(slice.motion, {slice.shape.outerRadius(), slice.height});
}
Extent extentOf(const LookGlow& glow) { return {glow.radius, glow.height}; }

Extent extentOf(const LookGround& ground) {
    if (ground.layer > GroundLayer::light) throw Error("the ground has no such layer");
    return {ground.shape.outerRadius() + checkedDistance(ground.feather, "the feather of a ground"),
            ground.height};
}

template <class Solid>
Extent extentOf(const Solid& solid) {
    if (!(solid.bottom <= solid.top && solid.taper >= 0)) {
        throw Error(
            fmt::format("a part of a look stands from {} to {} with taper {}: its top cannot be "
                        "under its bottom, nor its taper below 0",
                        solid.bottom, solid.top, solid.taper));
    }
    return moving(solid.motion,
                  {solid.shape.outerRadius() * std::max(1.0, solid.taper), solid.top});
}

Extent extentOf(const LookSheet& sheet) {
    for (const SheetClip& clip : sheet.clips) {
        if (clip.count < 1 || !(clip.rate >= 0 && clip.rate <= 1000)) {
            throw Error(fmt::format(
                "the clip \"{}\" needs at least one frame, and a rate from 0 to 1000", clip.name));
        }
        static_cast<void>(sheet.frame(clip.first));
        static_cast<void>(sheet.frame(std::int64_t{clip.first} + clip.count - 1));
    }
    const Vec2 size = sheet.frame(0).size();
    return {size.length() * sheet.width / size.x, sheet.height};
}

template <std::size_t Index = 0>
LookPart partNamed(std::string_view name) {
    if constexpr (Index == partNames.size()) {
        throw Error(fmt::format("a look has no kind of part called \"{}\"", name));
    } else {
        return name == partNames[Index] ? LookPart(std::in_place_index<Index>)
                                        : partNamed<Index + 1>(name);
    }
}

struct DescribedPart {
    LookPart part;

    // As {"wall": {...}}, since a schema must know the fields of each kind.
    void describeTyped(Fields& fields) {
        int kinds = 0;
        for (const std::string_view name : partNames) {
            LookPart typed = partNamed(name);
            if (!std::visit([&](auto& each) { return fields.minor(name, each); }, typed)) continue;
            const auto* sheet = std::get_if<LookSheet>(&typed);
            if (sheet != nullptr && sheet->image.width() == 0) return;  // which has been reported
            std::visit([](const auto& each) { extentOf(each); }, typed);
            part = std::move(typed);
            ++kinds;
        }
        fields.require(
            kinds == 1,
            R"(each part of a look is one of {"slice": ...}, "wall", "shadow", "glow", "sheet" and "ground")");
    }

    void describe(Fields& fields) {
        if (fields.inContent()) return describeTyped(fields);
        fields.property("kind", std::string(partNames.at(part.index())),
                        [&](const std::string& name) { part = partNamed(name); });
        std::visit([&](auto& each) { each.describe(fields); }, part);
    }
};

struct DescribedParts : Described {
    explicit DescribedParts(std::span<const LookPart> all) {
        for (const LookPart& part : all) parts.push_back({part});
    }
    void describe(Fields& fields) override {
        if (fields.inContent() ? fields.format().authoring()->whole()
                               : fields.format().field("parts"))
            fields.value(parts);
    }

    std::vector<DescribedPart> parts;
};

}  // namespace

Look::Look(std::vector<LookPart> parts) {
    if (parts.empty()) return;
    auto data = std::make_shared<Data>();
    for (const LookPart& part : parts) {
        std::visit(
            [&](const auto& each) {
                const Extent extent = extentOf(each);
                requireInRange(each.at, "the place of a part of a look");
                requireInRange({extent.radius, extent.top},
                               "the radius and height of a part of a look");
                data->radius = std::max(data->radius, each.at.length() + extent.radius);
                data->top = std::max(data->top, extent.top);
            },
            part);
        data->hasShadow = data->hasShadow || std::holds_alternative<LookShadow>(part);
    }
    data->parts = std::move(parts);
    data_ = std::move(data);
}

Look::Look(std::initializer_list<LookPart> parts) : Look(std::vector(parts)) {}

std::span<const LookPart> Look::parts() const {
    return data_ ? data_->parts : std::span<const LookPart>();
}
double Look::radius() const { return data_ ? data_->radius : 0; }
double Look::top() const { return data_ ? data_->top : 0; }
bool Look::hasShadow() const { return data_ && data_->hasShadow; }

void Look::describeValue(Fields& fields) {
    if (!fields.format().present(!empty())) {
        data_.reset();
        return;
    }
    if (!fields.loading() && data_->digest == 0) {
        DescribedParts described(parts());
        data_->digest = stateHash(described, TypeRegistry());
    }
    std::shared_ptr<const void> shared;
    if (!fields.loading()) shared = data_;
    fields.format().shared(
        shared ? data_->digest.load() : 0, shared,
        [](Fields& inner, std::shared_ptr<const void>& value) {
            const auto* data = static_cast<const Data*>(value.get());
            DescribedParts described(data != nullptr ? data->parts : std::span<const LookPart>());
            inner.value(described);
            if (!inner.format().sets()) return;
            std::vector<LookPart> parts;
            parts.reserve(described.parts.size());
            for (DescribedPart& each : described.parts) parts.push_back(std::move(each.part));
            value = Look(std::move(parts)).data_;
        });
    if (fields.loading()) data_ = std::static_pointer_cast<const Data>(std::move(shared));
}

}  // namespace errant
