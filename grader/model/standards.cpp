#include "model/standards.h"

#include <map>

namespace grader {
namespace {

int year_among(const std::map<std::string, int>& years, const std::string& standard,
               const std::string& sign) {
    for (const auto& [number, year] : years) {
        if (standard == "c" + sign + number || standard == "gnu" + sign + number) return year;
    }
    return 0;
}

}  // namespace

int year_of_cpp(const std::string& standard) {
    static const std::map<std::string, int> years = {
        {"98", 1998}, {"03", 2003}, {"11", 2011}, {"0x", 2011}, {"14", 2014}, {"1y", 2014}, {"17", 2017},
        {"1z", 2017}, {"20", 2020}, {"2a", 2020}, {"23", 2023}, {"2b", 2023}, {"26", 2026}, {"2c", 2026}};
    return year_among(years, standard, "++");
}

int year_of_c(const std::string& standard) {
    static const std::map<std::string, int> years = {{"89", 1990}, {"90", 1990}, {"99", 1999}, {"9x", 1999},
                                                     {"11", 2011}, {"1x", 2011}, {"17", 2017}, {"18", 2017},
                                                     {"23", 2023}, {"2x", 2023}};
    return year_among(years, standard, "");
}

}  // namespace grader
