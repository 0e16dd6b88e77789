// Saving and loading agents in mid-mission, in memory, against building the same described state as
// an nlohmann document and dumping it. Only ours is compressed.

#include "bench.hpp"

#include <errant/errant.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

using namespace errant;

namespace {

class JsonBuilder final : public Format {
public:
    explicit JsonBuilder(const TypeRegistry& types) : Format(Purpose::save), types_(types) {}

    nlohmann::json document;

    bool field(std::string_view name) override {
        next_ = &(*open_.back())[name];
        return true;
    }
    void value(bool& value) override { slot() = value; }
    void value(std::int64_t& value) override { slot() = value; }
    void value(std::uint64_t& value) override { slot() = value; }
    void value(double& value) override { slot() = value; }
    void value(std::string& value) override { slot() = value; }
    bool present(bool isPresent) override {
        if (!isPresent) slot() = nullptr;
        return isPresent;
    }
    void beginRecord() override { open_.push_back(&(slot() = nlohmann::json::object())); }
    void endRecord() override { open_.pop_back(); }
    std::size_t beginList(std::size_t size) override {
        open_.push_back(&(slot() = nlohmann::json::array()));
        open_.back()->get_ref<nlohmann::json::array_t&>().reserve(size);
        return size;
    }
    void endList() override { open_.pop_back(); }
    void writeClass(const Described& object) override {
        (*open_.back())["class"] = types_.find(typeid(object))->name;
    }
    void shared(std::uint64_t digest, std::shared_ptr<const void>& /*value*/,
                SharedValue /*describe*/) override {
        slot() = digest;
    }

private:
    nlohmann::json& slot() {
        return next_ != nullptr ? *std::exchange(next_, nullptr) : open_.back()->emplace_back();
    }

    const TypeRegistry& types_;
    std::vector<nlohmann::json*> open_;
    nlohmann::json* next_ = &document;
};

void saveCases(int count, const bench::Report& report) {
    const TypeRegistry types = standardTypes();
    Playground playground(1);
    const Look look{LookWall{}, LookSlice{.height = 1}};
    const double side = 3 * std::sqrt(count);
    Handle<Sprite> previous;
    for (int i = 0; i < count; ++i) {
        auto& agent = playground.add<Sprite>();
        agent.setPosition(
            {playground.random().between(0, side), playground.random().between(0, side)});
        agent.setLook(look);
        agent.agency().install<Speed>(playground.random().between(1, 3));
        agent.agency().install<Wariness>(previous, 1.0);
        agent.agency().install<Wander>(8.0);
        previous = agent;
    }
    for (int i = 0; i < 20; ++i) playground.tick();

    std::string file;
    std::string text;
    std::unique_ptr<Playground> loaded;
    std::optional<JsonBuilder> builder;
    // Neither side is timed as it frees what it made.
    const bench::Side peer{.work =
                               [&] {
                                   Fields(*builder).write(playground);
                                   text = builder->document.dump();
                               },
                           .prepare = [&] { builder.emplace(types); }};
    const auto measure = [&](const char* what, const bench::Side& ours) {
        bench::Result result = bench::compare({.name = fmt::format("{}k, {}", count / 1000, what),
                                               .peer = "nlohmann",
                                               .goal = 2,
                                               .unit = "world"},
                                              count > 10'000 ? 2 : 5, ours, peer);
        result.check = fmt::format("{:.2f} / {:.1f} MB", static_cast<double>(file.size()) / 1e6,
                                   static_cast<double>(text.size()) / 1e6);
        report(result);
    };
    measure("save", {[&] { file = packSave(playground, types); }});
    measure("load", {.work = [&] { loaded = unpackSave(file, types); },
                     .prepare = [&] { loaded.reset(); }});
    if (stateHash(*loaded, types) != stateHash(playground, types))
        throw Error("what was loaded is not what was saved");
}

}  // namespace

void bench::save(const Report& report) {
    for (const int count : {10'000, 100'000}) saveCases(count, report);
}
