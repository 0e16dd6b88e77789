#include <errant/playground/playground.hpp>

namespace errant {

void Audience::attend(Playground* playground) {
    if (Playground* former = playground_.get()) std::erase(former->audiences_, this);
    playground_ = Handle(playground);
    if (Playground* current = playground_.get()) current->audiences_.push_back(this);
}

Playground* Audience::attended() const { return playground_.get(); }

}  // namespace errant
