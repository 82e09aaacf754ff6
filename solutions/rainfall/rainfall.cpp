#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

const double end_mark = 9999;

std::vector<double> read_days(std::istream& input) {
    std::vector<double> days;
    double reading;
    while (input >> reading && reading != end_mark) {
        if (reading >= 0) days.push_back(reading);
    }
    return days;
}

void print_summary(const std::vector<double>& days) {
    const double total = std::accumulate(days.begin(), days.end(), 0.0);
    const auto wettest = std::max_element(days.begin(), days.end());
    std::cout << "Days: " << days.size() << '\n';
    std::cout << "Mean: " << std::fixed << std::setprecision(2) << total / days.size() << " mm\n";
    std::cout << "Wettest: day " << wettest - days.begin() + 1 << '\n';
}

void write_chart(const std::vector<double>& days, const std::string& name) {
    std::ofstream chart(name);
    for (std::size_t day = 0; day < days.size(); ++day) {
        const auto length = static_cast<std::size_t>(days[day]);
        chart << day + 1 << ": " << std::string(length, '#') << '\n';
    }
}

int main(int argc, char* argv[]) {
    std::ifstream file;
    if (argc > 1) {
        file.open(argv[1]);
        if (!file) {
            std::cout << "Cannot open " << argv[1] << ".\n";
            return 2;
        }
    }
    const std::vector<double> days = read_days(file.is_open() ? file : std::cin);
    if (days.empty()) {
        std::cout << "No readings.\n";
        return 1;
    }
    print_summary(days);
    if (argc > 2) write_chart(days, argv[2]);
    return 0;
}
