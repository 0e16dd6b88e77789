#pragma once

#include "content/library.hpp"

namespace errant::content {

/// Reads an item of a list of components: one mention, or several of one that repeats.
std::vector<Mention> readMentions(Library& library, const Node& item);

/// True if `later` would merge into `earlier`.
bool sameMention(const Mention& earlier, const Mention& later);
/// True if they are different components that answer for one responsibility.
bool areRivals(const Mention& first, const Mention& second);
/// A fault if the two cannot stand together. `where` is what has the earlier, as "this template".
void refuseClash(Faults& faults, const Mention& earlier, const Mention& later,
                 std::string_view where);
/// As "Slot:Hand".
std::string nameOfMention(const Mention& mention);

/// `later` over `earlier`.
const Node* mergeValues(Nodes& nodes, const Mention& earlier, const Mention& later);

}  // namespace errant::content
