#include "graphics/look_data.hpp"

namespace errant {
namespace {

double wave(double cycles) { return Angle::turns(cycles).sin(); }

class LookPainter {
public:
    LookPainter(const Canvas& canvas, const LookPose& pose) : canvas_(canvas), pose_(pose) {}

    void operator()(const LookSlice& slice) const {
        if (slice.roundness == 0 && !slice.fades && isStill(slice.motion)) {
            fillPlain(slice);
            return;
        }
        Canvas canvas = placed(slice.at, slice.motion).raised(slice.height);
        if (slice.fades) canvas = clearingFocus(canvas, slice.shape.outerRadius(), 0);
        if (slice.roundness > 0) {
            canvas.fillShaded(slice.shape, slice.color, slice.roundness);
        } else {
            canvas.fill(slice.shape, slice.color);
        }
    }

    void operator()(const LookWall& wall) const {
        Canvas canvas = placed(wall.at, wall.motion);
        if (wall.fades)
            canvas = clearingFocus(canvas, wall.shape.outerRadius(), (wall.bottom + wall.top) / 2);
        canvas.wall(wall.shape, {.bottom = wall.bottom,
                                 .top = wall.top,
                                 .color = wall.color,
                                 .cap = wall.cap,
                                 .taper = wall.taper,
                                 .blockLength = wall.blockLength,
                                 .hiddenSides = wall.hiddenSides});
    }

    void operator()(const LookShadow& shadow) const {
        placed(shadow.at, shadow.motion)
            .shadow(shadow.shape, shadow.bottom, shadow.top, shadow.taper);
    }

    void operator()(const LookGlow& glow) const {
        const double unrest =
            (2 + wave(time() * 1.7 + pose_.phase) + wave(time() * 4.3 + 3 * pose_.phase)) / 4;
        const Canvas canvas =
            glow.height > 0 ? canvas_.raised(glow.height) : canvas_.on(GroundLayer::light);
        canvas.faded(1 - glow.flicker * unrest).glow(glow.at, glow.radius, glow.color);
    }

    void operator()(const LookSheet& sheet) const {
        const bool facesLeft = canvas_.toPixels({1, 0}).x < canvas_.toPixels({}).x;
        canvas_.at(sheet.at)
            .raised(sheet.height)
            .picture(sheet.image, {.frame = sheet.frame(frameNow(sheet)),
                                   .width = sheet.width,
                                   .upright = sheet.upright,
                                   .mirrored = sheet.upright && facesLeft,
                                   .pixelated = sheet.pixelated,
                                   .palette = sheet.palette});
    }

    void operator()(const LookGround& ground) const { detail::paintLookGround(canvas_, ground); }

private:
    [[nodiscard]] double time() const { return canvas_.scene().time; }

    // The commonest part by far. Flattened, so that the canvases on the way are never made.
    [[gnu::flatten]] void fillPlain(const LookSlice& slice) const {
        canvas_.at(slice.at).raised(slice.height).fill(slice.shape, slice.color);
    }

    [[nodiscard]] bool isStriding(const PartMotion& motion) const {
        return motion.flap != 0 || (pose_.pace > 0 && (motion.bob != 0 || motion.swing != 0));
    }
    [[nodiscard]] bool isStill(const PartMotion& motion) const {
        return motion.sway == 0 && !isStriding(motion);
    }

    [[nodiscard]] Canvas placed(Vec2 at, const PartMotion& motion) const {
        double rise = 0;
        if (motion.sway != 0) {
            at +=
                Vec2{wave(time() * 0.21 + pose_.phase), wave(time() * 0.33 + 2 * pose_.phase) / 2} *
                motion.sway;
        }
        if (isStriding(motion)) {
            const double stride = wave(time() * motion.rate + pose_.phase);
            at.x += motion.swing * pose_.pace * stride;
            rise = motion.flap * stride + motion.bob * pose_.pace * std::abs(stride);
        }
        return canvas_.at(at).raised(rise);
    }

    // Fades a part of this radius, `height` above the canvas, as it comes over the scene's focus.
    [[nodiscard]] static Canvas clearingFocus(const Canvas& canvas, double radius, double height) {
        const std::optional<Vec2>& focus = canvas.scene().focus;
        if (!focus) return canvas;
        const Canvas ground = canvas.on(GroundLayer::marks).inPlayground();
        const double pixels =
            canvas.raised(height).toPixels({}).distanceTo(ground.raised(0.8).toPixels(*focus));
        const double metresClear =
            (pixels - radius * canvas.pixelsPerUnit()) / ground.pixelsPerUnit();
        return canvas.faded(std::clamp(0.3 + 0.6 * metresClear, 0.2, 1.0));
    }

    [[nodiscard]] std::int64_t frameNow(const LookSheet& sheet) const {
        if (sheet.clips.empty()) return 0;
        auto clip = std::ranges::find(sheet.clips, pose_.clip, &SheetClip::name);
        double seconds = pose_.clipTime;
        if (pose_.clip.empty() || clip == sheet.clips.end()) {
            clip = std::ranges::find(sheet.clips, "walk", &SheetClip::name);
            if (pose_.pace == 0 || clip == sheet.clips.end()) clip = sheet.clips.begin();
            seconds = time() + 10 * pose_.phase;
        }
        const auto frames =
            static_cast<std::int64_t>(std::min(1e15, std::max(0.0, seconds * clip->rate)));
        return clip->first + (clip->loops ? frames % clip->count
                                          : std::min<std::int64_t>(frames, clip->count - 1));
    }

    const Canvas& canvas_;
    const LookPose& pose_;
};

}  // namespace

void Look::drawOn(const Canvas& canvas, const LookPose& pose) const {
    if (!data_) return;
    const LookPainter painter(canvas, pose);
    for (const LookPart& part : data_->parts) std::visit(painter, part);
}

}  // namespace errant
