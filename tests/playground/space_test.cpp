#include "support/property.hpp"

namespace {

// Sprites of very mixed sizes that have moved, turned, changed shape, come and gone.
std::vector<Sprite*> churn(Playground& playground, Random& random, Vec2 center, double reach) {
    std::vector<Sprite*> sprites;
    const auto anySize = [&] {
        return random.pick(std::array{0.05, 0.5, 0.5, 0.5, 0.5, 2.0, 2.0, 9.0, 60.0});
    };
    for (int i = 0; i < 500; ++i) {
        if (sprites.size() < 5 || random.chance(0.35))
            sprites.push_back(&addSprite(playground, center));
        Sprite* sprite = random.chance(0.5) ? sprites.back() : random.pick(sprites);
        if (random.chance(0.3)) sprite->setShape(anyPolygon(random, anySize()));
        sprite->setPose(random.chance(0.5) ? center + anyPoint(random, reach)
                                           : sprite->position() + anyPoint(random, 0.5),
                        Angle::turns(random.unit()));
        if (random.chance(0.08)) {
            sprite->remove();
            std::erase(sprites, sprite);
        }
    }
    return sprites;
}

void forAllScenes(const std::function<void(Random&, const Space&, const std::vector<Sprite*>&,
                                           const std::function<Vec2()>&)>& property) {
    forAllSeeds(25, [&](Random& random) {
        Playground playground;
        const Vec2 center = random.chance(0.5) ? Vec2{} : Vec2{-1e7, 1e7};
        const double reach = random.pick(std::array{3.0, 30.0, 3000.0});
        const std::vector<Sprite*> sprites = churn(playground, random, center, reach);
        property(random, playground.space(), sprites,
                 [&] { return center + anyPoint(random, reach * 1.2); });
    });
}

TEST(Space, AreaSearchesMatchALookAtEverySpriteOldestFirst) {
    forAllScenes([](Random& random, const Space& space, const std::vector<Sprite*>& sprites,
                    const auto& somewhere) {
        const auto all = [&](const auto& test) {
            SpriteList found;
            std::ranges::copy_if(sprites, std::back_inserter(found),
                                 [&](Sprite* each) { return test(each->placedShape()); });
            return found;
        };
        for (int i = 0; i < 10; ++i) {
            const Vec2 point = somewhere();
            const double radius = random.pick(std::array{0.01, 2.0, 20.0, 5000.0});
            const Rect area = Rect::around(point, radius);
            const ConvexPolygon square = ConvexPolygon::rectangle(area.size());
            const PlacedShape placed{square, {.origin = point}};
            RC_ASSERT(space.around(area) ==
                      all([&](const PlacedShape& shape) { return shape.bounds().touches(area); }));
            RC_ASSERT(space.inRadius(point, radius) == all([&](const PlacedShape& shape) {
                          return shapeDistance(shape, point) <= radius;
                      }));
            RC_ASSERT(space.inArea(placed) ==
                      all([&](const PlacedShape& shape) { return shapesOverlap(shape, placed); }));
            if (radius < 100) RC_ASSERT(space.inArea(area) == space.inArea(placed));
        }
    });
}

TEST(Space, PairsMatchALookAtEveryTwo) {
    forAllScenes([](Random& /*random*/, const Space& space, const std::vector<Sprite*>& sprites,
                    const auto& /*somewhere*/) {
        std::vector<std::pair<Sprite*, Sprite*>> expected;
        for (std::size_t i = 0; i < sprites.size(); ++i) {
            for (Sprite* newer : std::span(sprites).subspan(i + 1)) {
                if (shapesOverlap(sprites[i]->placedShape(), newer->placedShape()))
                    expected.emplace_back(sprites[i], newer);
            }
        }
        RC_ASSERT(space.overlappingPairs() == expected);
    });
}

TEST(Space, NearestAndRaysMatchALookAtEverySprite) {
    forAllScenes([](Random& /*random*/, const Space& space, const std::vector<Sprite*>& sprites,
                    const auto& somewhere) {
        const auto isOdd = [](const Sprite& sprite) {
            return sprite.id() % 2 == 1;
        };
        for (int i = 0; i < 10; ++i) {
            const Vec2 from = somewhere();
            const Vec2 to = somewhere();
            std::pair<double, Sprite*> nearest(1e18, nullptr);
            std::pair<double, Sprite*> struck(2, nullptr);
            for (Sprite* sprite : sprites) {
                if (!isOdd(*sprite)) continue;
                if (const double distance = shapeDistance(sprite->placedShape(), from);
                    distance < nearest.first)
                    nearest = {distance, sprite};
                if (const auto hit = castRay(sprite->placedShape(), from, to);
                    hit && hit->fraction < struck.first)
                    struck = {hit->fraction, sprite};
            }
            RC_ASSERT(space.nearest(from, 1e9, isOdd) == nearest.second);
            if (nearest.first > 0.01)
                RC_ASSERT(space.nearest(from, nearest.first * 0.9, isOdd) == nullptr);
            RC_ASSERT(space.castRay(from, to, isOdd).value_or(RayHit{}).sprite == struck.second);
        }
    });
}

TEST(Space, CopesWithNothingAndWithEverywhereAndRefusesNaN) {
    Playground playground;
    const Space& space = playground.space();
    EXPECT_EQ(space.nearest({}), nullptr);
    EXPECT_FALSE(space.castRay({}, {5, 5}));
    Sprite& far = addSprite(playground, {1e9, -1e9});
    addSprite(playground, {-1e9, 1e9});
    EXPECT_EQ(space.inRadius({}, std::numeric_limits<double>::infinity()).size(), 2);
    EXPECT_EQ(space.nearest({1e8, 0}), &far);
    EXPECT_EQ(space.castRay({}, {1e9, -1e9}).value().sprite, &far);
    EXPECT_THAT(errorOf([&] { static_cast<void>(space.inRadius({std::nan(""), 0}, 1)); }),
                HasSubstr("NaN"));
}

}  // namespace
