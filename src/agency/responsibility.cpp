#include <errant/agency/responsibility.hpp>
#include <errant/core/types.hpp>

#include <mutex>

namespace errant::detail {
namespace {

constinit std::mutex mutex;
constinit std::array<const std::type_info*, maxColumns> typeByColumn{};

}  // namespace

Column registerResponsibility(std::atomic<Column>& column, const std::type_info& type) {
    const std::scoped_lock lock(mutex);
    const Column assigned = assignColumn(column);
    typeByColumn.at(assigned) = &type;
    return assigned;
}

std::string responsibilityName(Column column) {
    const std::scoped_lock lock(mutex);
    return typeByColumn.at(column) != nullptr ? cppName(*typeByColumn.at(column)) : "";
}

Column findResponsibility(std::string_view name) {
    for (Column column = 1; column < columnCount(); ++column) {
        if (responsibilityName(column) == name) return column;
    }
    return 0;
}

}  // namespace errant::detail
