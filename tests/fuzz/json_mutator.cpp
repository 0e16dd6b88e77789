// Nearly every change to the bytes of JSON is a syntax error, so most mutations here are of whole
// values: one is copied over another, dropped, made a choice, or given an awkward value.

#include <errant/core/random.hpp>

#include <nlohmann/json.hpp>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

using nlohmann::json;

void gather(json& value, std::vector<json*>& all, int depth) {
    all.push_back(&value);
    if (!value.is_structured() || depth == 0) return;
    for (json& item : value) gather(item, all, depth - 1);
}

void mutate(json& root, errant::Random& random) {
    static const json awkward =
        R"([0, -1, 0.5, 1e-30, 1e9, -1e9, 1e300, 18446744073709551615, null, true, "", "hero",
        "=1d6-3", "2d6", "#ff00ff", [], {}, [0, 0], {"Between": [0, 9]}, {"Between": [-1e9, 1e9]}])"_json;
    std::vector<json*> all;
    gather(root, all, 70);
    json& target = *random.pick(all);
    const json other = *random.pick(all);
    const int kind = random.integer(0, 5);
    if (kind == 0) {
        target = other;
    } else if (kind == 1) {
        target = {{"OneOf", json::array({target, random.chance(0.5) ? target : other})}};
    } else if (kind == 2 && target.is_structured() && !target.empty()) {
        target.erase(
            std::next(target.begin(), random.integer(0, static_cast<int>(target.size()) - 1)));
    } else if (kind == 3 && target.is_array()) {
        target.push_back(other);
    } else if (kind == 4 && target.is_object() && other.is_object()) {
        target.update(other);
    } else {
        target = random.pick(awkward);
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    errant::Random random(seed);
    json root = json::parse(
        data, data + size,
        [](int depth, json::parse_event_t /*event*/, json& /*value*/) { return depth < 70; },
        false);
    if (root.is_discarded() || random.chance(0.2)) return LLVMFuzzerMutate(data, size, most);
    mutate(root, random);
    const std::string text = root.dump();
    if (text.size() > most) return size;
    std::ranges::copy(text, data);
    return text.size();
}
