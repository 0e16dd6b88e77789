#include "fuzz/fuzzing.hpp"

using namespace errant;

namespace {

void spawnAndRun(const std::shared_ptr<const Content>& content, const std::string& id) {
    World world;
    auto& playground = world.add<Playground>(1U);
    playground.setTypes(fuzzing::types());
    playground.setContent(content);
    try {
        playground.trySpawn(id, {});
    } catch (const Error&) {
        return;
    }
    world.tick();
    static DisplayList list;
    world.draw(list);
    restoreSnapshot(takeSnapshot(playground, fuzzing::types()), fuzzing::types());
}

}  // namespace

// Content may be refused only with a list of faults. What is taken must show, run, draw and save.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::shared_ptr<const Content> content;
    try {
        content = Content::fromText({reinterpret_cast<const char*>(data), size}, fuzzing::types());
    } catch (const ContentError&) {
        return 0;
    }
    for (const std::string& id : content->ids()) {
        static_cast<void>(content->show(id));
        spawnAndRun(content, id);
    }
    return 0;
}
