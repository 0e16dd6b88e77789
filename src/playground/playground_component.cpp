#include <errant/core/types.hpp>
#include <errant/playground/playground_component.hpp>

namespace errant {

Playground& PlaygroundComponent::playground() const {
    auto* host = agency().host<Playground>();
    if (host == nullptr)
        throw Error(cppName(typeid(*this)) + " can only be installed in a playground's agency");
    return *host;
}

void InstallCommand::applyTo(Playground& /*playground*/) {
    if (host_) host_->agency().adopt(std::move(component_));
}

void InstallCommand::describe(Fields& fields) {
    fields("host", host_);
    fields("component", component_);
}

}  // namespace errant
