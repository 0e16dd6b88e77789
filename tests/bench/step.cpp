// Every sprite moves and is reindexed; then each asks whose bounds touch the square about it.

#include "bench.hpp"

#include <errant/errant.hpp>

#include <fmt/core.h>

#ifdef ERRANT_HAS_QT
#include <QApplication>
#include <QGraphicsItem>
#include <QGraphicsScene>
#endif

using namespace errant;

namespace {

constexpr double bodySize = 0.8;
constexpr double senseReach = 2;

struct Drift {
    Vec2 place;
    Vec2 velocity;
    double side;

    Vec2 advance() {
        place += velocity * tickLength.count();
        if (place.x < 0 || place.x > side) velocity.x = -velocity.x;
        if (place.y < 0 || place.y > side) velocity.y = -velocity.y;
        return place;
    }
};

class Drifter : public Sprite {
public:
    Drifter(const Drift& drift, const ConvexPolygon& body) : drift_(drift) {
        setShape(body);
        setPosition(drift.place);
    }
    void step(Seconds /*dt*/) override { setPosition(drift_.advance()); }

private:
    Drift drift_;
};

#ifdef ERRANT_HAS_QT
class QtScene {
public:
    explicit QtScene(std::vector<Drift> drifts) : drifts_(std::move(drifts)) {
        scene_.setSceneRect(-1, -1, drifts_[0].side + 2, drifts_[0].side + 2);
        scene_.setItemIndexMethod(QGraphicsScene::BspTreeIndex);
        // The quickest of the depths from 10 to 16. For the larger scene that is Qt's own choice.
        if (drifts_.size() <= 10'000) scene_.setBspTreeDepth(12);
        for (const Drift& drift : drifts_) {
            items_.push_back(new Item);
            items_.back()->setPos(drift.place.x, drift.place.y);
            scene_.addItem(items_.back());
        }
        QApplication::processEvents();
    }

    std::size_t tick() {
        for (std::size_t i = 0; i < items_.size(); ++i) {
            const Vec2 place = drifts_[i].advance();
            items_[i]->setPos(place.x, place.y);
        }
        std::size_t found = 0;
        for (const Drift& drift : drifts_) {
            const QRectF area(drift.place.x - senseReach, drift.place.y - senseReach,
                              2 * senseReach, 2 * senseReach);
            found +=
                static_cast<std::size_t>(scene_.items(area, Qt::IntersectsItemBoundingRect).size());
        }
        QApplication::processEvents();
        return found;
    }

private:
    class Item : public QGraphicsItem {
    public:
        [[nodiscard]] QRectF boundingRect() const override {
            return {-bodySize / 2, -bodySize / 2, bodySize, bodySize};
        }
        void paint(QPainter* /*painter*/, const QStyleOptionGraphicsItem* /*option*/,
                   QWidget* /*widget*/) override {}
    };

    std::vector<Drift> drifts_;
    QGraphicsScene scene_;
    std::vector<Item*> items_;
};
#endif

bench::Result stepCase(int count) {
    Random random(1);
    const double side = 2 * std::sqrt(count);
    std::vector<Drift> drifts;
    Playground playground;
    std::vector<Sprite*> sprites;
    const ConvexPolygon body = ConvexPolygon::rectangle({bodySize, bodySize});
    for (int i = 0; i < count; ++i) {
        drifts.push_back({{random.between(0, side), random.between(0, side)},
                          {random.between(-3, 3), random.between(-3, 3)},
                          side});
        sprites.push_back(&playground.add<Drifter>(drifts.back(), body));
    }

    std::size_t ourFound = 0;
    const bench::Side ours{[&] {
        playground.tick();
        ourFound = 0;
        for (const Sprite* sprite : sprites)
            ourFound += playground.space().around(Rect::around(sprite->place(), senseReach)).size();
    }};
    std::size_t peerFound = 0;
    bench::Side peer;
#ifdef ERRANT_HAS_QT
    QtScene scene(drifts);
    peer.work = [&] {
        peerFound = scene.tick();
    };
#endif
    bench::Result result = bench::compare({.name = fmt::format("{}k", count / 1000),
                                           .peer = "Qt 5",
                                           .goal = 20,
                                           .unit = "sprite",
                                           .units = 1.0 * count},
                                          count > 10000 ? 3 : 10, ours, peer);
    result.check = fmt::format("{} / {} neighbours", ourFound, peerFound);
    return result;
}

}  // namespace

void bench::step(const Report& report) {
#ifdef ERRANT_HAS_QT
    qputenv("QT_QPA_PLATFORM", "minimal");
    int argc = 1;
    std::string name = "bench";
    std::array<char*, 2> argv{name.data(), nullptr};
    const QApplication application(argc, argv.data());
#endif
    for (const int count : {10'000, 100'000}) report(stepCase(count));
}
