#include <errant/errant.hpp>
using namespace errant;

class Firefly : public Sprite {
public:
    Firefly() {
        setShape(ConvexPolygon::regular(6, 0.3));
        agency().install<Wander>(8.0);  // a mission: roam within 8 m
    }
    void step(Seconds dt) override { age_ += dt.count(); }
    void drawOn(Canvas& canvas) const override { canvas.fill(shape(), Color::hex(0xffd866)); }
    void paintGround(Canvas& canvas) const override {
        canvas.fill(ConvexPolygon::regular(8, 1.5), Color::hex(0xffd866).withAlpha(0.2));
    }
    void describe(Fields& fields) override {
        Sprite::describe(fields);
        fields("age", age_);
    }

private:
    double age_ = 0;
};

int main(int argc, char** argv) {
    Game game("Fireflies");
    game.define<Firefly>("Firefly");
    return game.run(argc, argv,
                    [](Playground& playground) { playground.add<Firefly>().setPosition({3, 4}); });
}
