#include "regions/map_trial.hpp"

#include <errant/regions/plot.hpp>
#include <errant/regions/region_map.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

void tryMap(Playground& playground, const std::string& id) {
    constexpr int samples = 64;
    // With a hero already there, the map makes no sprite but powers.
    playground.setHero(playground.add<Sprite>());
    const Region& whole = playground.spawn<RegionMap>(id, {}).whole();
    const Rect area = whole.bounds().cut(Rect::around(whole.center(), 100 * whole.partSize()));
    Random random;
    for (int i = 0; i < samples; ++i) {
        const Vec2 point =
            area.min + Vec2{area.size().x * random.unit(), area.size().y * random.unit()};
        const Region& leaf = whole.leafAt(point);
        std::vector<Seedling> seedlings;
        leaf.plot().gather(leaf, seedlings);
        for (const Seedling& each : seedlings) {
            const std::string_view sown = each.id;
            if (sown != Seedling::plain && !playground.content()->has(sown) &&
                playground.types().find(sown) == nullptr)
                throw Error(fmt::format(
                    R"(a feature sows "{}", which is no template and no defined class)", sown));
        }
    }
}

}  // namespace

void tryMaps(const std::shared_ptr<const Content>& content, const TypeRegistry& types) {
    std::vector<ContentFault> faults;
    for (const std::string& id : content->idsOfClass(&detail::isKindOf<RegionMap>)) {
        try {
            Playground playground;
            playground.setTypes(types);
            playground.setContent(content);
            tryMap(playground, id);
        } catch (const Error& error) {
            faults.push_back(content->faultIn(id, error.what()));
        }
    }
    if (!faults.empty()) throw ContentError(std::move(faults));
}

}  // namespace errant
