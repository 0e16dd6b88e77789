#include <errant/core/types.hpp>
#include <errant/magic/local_magic.hpp>
#include <errant/magic/magic_area.hpp>

namespace errant {

void Abilities::defineTypes(TypeRegistry& types) {
    types.defineYieldingToFields<Abilities>("Ability");
    types.defineYieldingToFields<LocalMagic>("Magic");
    types.defineYieldingToFields<Spellcraft>("Spellcraft");
    types.defineYieldingToFields<CastCommand>("CastCommand");
    types.defineYieldingToFields<Blink>("Blink");
    types.defineYieldingToFields<Afflict>("Afflict");
    types.defineYieldingToFields<Ward>("Ward");
    types.defineYieldingToFields<Summon>("Summon");
    types.defineYieldingToFields<MagicArea>("MagicArea");
    types.defineYieldingToFields<AfflictedArea>("AfflictedArea");
    types.defineYieldingToFields<WardedArea>("WardedArea");
}

}  // namespace errant
