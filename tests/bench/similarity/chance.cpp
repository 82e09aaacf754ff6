#include "chance.h"

namespace disguise {

std::string Chance::fresh_name() {
    while (true) {
        const std::string front =
            one_of({"my", "the", "cur", "tmp", "new", "old", "this", "some", "main", "top", "our", "last",
                    "base", "work", "inner", "local", "final", "other"});
        std::string back = one_of({"val", "item", "data", "num", "thing", "res", "elem", "part", "step",
                                   "acc", "info", "spot", "entry", "unit", "store", "mark", "slot", "piece"});
        if (percent(50)) {
            back.front() = static_cast<char>(back.front() - 'a' + 'A');
        } else {
            back.insert(0, "_");
        }
        // Numbers keep the supply from running out.
        if (taken_.contains(front + back)) back += std::to_string(below(1000));
        if (taken_.insert(front + back).second) return front + back;
    }
}

}  // namespace disguise
