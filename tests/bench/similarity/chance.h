#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace disguise {

/// Seeded choices that are the same on every machine, as those of the standard distributions are not.
/// Make at most one choice in an expression: compilers differ in their order of evaluation.
class Chance {
public:
    explicit Chance(std::uint32_t seed) : engine_(seed) {}

    std::size_t below(std::size_t limit) { return engine_() % limit; }
    bool percent(std::size_t odds) { return below(100) < odds; }
    std::string one_of(const std::vector<std::string>& choices) { return choices[below(choices.size())]; }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    /// A plausible name that has been neither returned before nor reserved.
    std::string fresh_name();
    void reserve_name(const std::string& name) { taken_.insert(name); }

private:
    std::mt19937 engine_;
    std::set<std::string> taken_;
};

}  // namespace disguise
