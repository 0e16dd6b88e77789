#pragma once

#include <errant/core/fields.hpp>

#include <memory>
#include <vector>

namespace errant {

/// Describes a list of objects of any subclass that keep no state, and so may have many holders.
template <std::derived_from<Described> T>
void describeShared(Fields& fields, std::vector<std::shared_ptr<T>>& objects) {
    if (fields.loading()) {
        std::vector<std::unique_ptr<T>> loaded;
        fields.value(loaded);
        std::erase(loaded, nullptr);
        objects.assign(std::move_iterator(loaded.begin()), std::move_iterator(loaded.end()));
        return;
    }
    Format& format = fields.format();
    format.beginList(objects.size());
    for (const std::shared_ptr<T>& each : objects) {
        format.present(true);
        fields.write(*each);
    }
    format.endList();
}

}  // namespace errant
