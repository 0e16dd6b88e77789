#include <errant/playground/playground.hpp>

namespace errant {

void Audience::attend(Playground* playground) {
    if (playground_) std::erase(playground_->audiences_, this);
    playground_ = Handle(playground);
    if (playground_) playground_->audiences_.push_back(this);
}

Playground* Audience::attended() const { return playground_.get(); }

}  // namespace errant
