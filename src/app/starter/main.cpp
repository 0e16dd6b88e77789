#include <errant/errant.hpp>

using namespace errant;

// A component of your own. To use it, add {"Spin": 90} to the Components of a template.
class Spin : public Responsibility<Spin, SpriteComponent> {
public:
    void step(Seconds dt) override {
        sprite().setHeading((sprite().heading() + rate_ * dt.count()).wrapped());
    }
    void describe(Fields& fields) override { fields("rate", rate_); }

private:
    Angle rate_ = Angle::degrees(45);  // a second
};

int main(int argc, char** argv) {
    Game game("@program@");
    game.define<Spin>("Spin");
    game.addContent("content");
    game.setInterface([&game](World& world, Playground& playground) {
        addPlainInterface(game, world, playground);
    });
    return game.run(argc, argv);
}
