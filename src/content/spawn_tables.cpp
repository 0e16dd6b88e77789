#include "content/definitions.hpp"

#include <errant/content/traits.hpp>

#include <fmt/core.h>

namespace errant::content {
namespace {

// The default if the template has none.
template <class Trait>
std::unique_ptr<Trait> traitOf(Library& library, const Template& own) {
    auto trait = create<Trait>();
    for (const Step* step : own.components) {
        if (!step->word->is<Trait>()) continue;
        if (step->usesLuck)
            library.faults().add(
                *step->site.node,
                fmt::format("{} cannot be left to chance, as a spawn table goes by it",
                            step->word->name));
        step->readIfSound(*trait, library);
    }
    return trait;
}

class TableCompiler {
public:
    explicit TableCompiler(Library& library) : library_(library) {}

    void compile(Template& own) {
        TableDefinition table;
        if (!own.table->readIfSound(table, library_)) return;
        std::map<std::size_t, double> weights;
        for (const TemplateId& id : table.from) {
            for (const std::size_t index : descendantsOf(id)) weights[index] = 1;
        }
        for (const auto& [id, weight] : table.entries) {
            const Template* target = library_.find(id);
            if (target != nullptr) weights[target->index] = weight;
            if (id.empty()) table.nothing += weight;
        }

        std::vector<Odds::Entry>& entries = own.odds.entries;
        if (table.nothing > 0) entries.push_back({nullptr, 0, table.nothing});
        for (const auto& [index, weight] : weights) {
            const Template& target = library_.templates[index];
            if (weight <= 0) continue;
            Odds::Entry& entry = entries.emplace_back(rankOf(target));
            entry.weightSoFar *= weight;
        }
        std::ranges::stable_sort(entries, {}, &Odds::Entry::level);
        for (double sum = 0; Odds::Entry& entry : entries)
            entry.weightSoFar = sum += entry.weightSoFar;
        if (entries.empty() && library_.brokenNames.empty())
            library_.faults().add(*own.table->site.node,
                                  R"(SpawnTable: it has no entry, and no "nothing")");
    }

private:
    // Its entry for a weight of 1.
    const Odds::Entry& rankOf(const Template& target) {
        ranks_.resize(library_.templates.size());
        Odds::Entry& rank = ranks_[target.index];
        if (rank.target == nullptr)
            rank = {&target, traitOf<MinimumLevel>(library_, target)->level(),
                    traitOf<Rarity>(library_, target)->factor()};
        return rank;
    }

    std::span<const std::size_t> descendantsOf(std::string_view id) {
        if (descendants_.empty()) {
            descendants_.resize(library_.templates.size());
            for (const Template& each : library_.templates) {
                if (each.isAbstract || each.table != nullptr) continue;
                for (const std::size_t base : each.lineage)
                    descendants_[base].push_back(each.index);
            }
        }
        const Template* base = library_.find(id);
        return base != nullptr ? std::span(descendants_[base->index])
                               : std::span<const std::size_t>();
    }

    Library& library_;
    std::vector<std::vector<std::size_t>> descendants_;
    std::vector<Odds::Entry> ranks_;
};

}  // namespace

const Template* Odds::draw(std::optional<int> level, Random& random) const {
    const auto end =
        level ? std::ranges::upper_bound(entries, *level, {}, &Entry::level) : entries.end();
    if (end == entries.begin()) return nullptr;
    const double drawn = random.unit() * end[-1].weightSoFar;
    return std::ranges::upper_bound(entries.begin(), end - 1, drawn, {}, &Entry::weightSoFar)
        ->target;
}

void compileSpawnTables(Library& library) {
    TableCompiler compiler(library);
    for (Template& each : library.templates) {
        if (each.table != nullptr && !each.isAbstract) compiler.compile(each);
    }
}

}  // namespace errant::content
