#pragma once

#include <errant/playground/playground.hpp>

namespace errant::tools {

/// A playground of its own, with the types and content of another, in which templates are tried.
class Showroom : public Playground {
public:
    explicit Showroom(const Playground& like) : Playground(like.seed()) {
        setTypes(like.types());
        setContent(like.content());
        // Links to the hero need one to lead to.
        setHero(add<Sprite>());
    }
};

}  // namespace errant::tools
