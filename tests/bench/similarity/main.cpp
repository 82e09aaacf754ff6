// Writes a disguised copy of one of the benchmark's answers.

#include <cstdint>
#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include "steps.h"
#include "support/files.h"

namespace disguise {
namespace {

namespace fs = std::filesystem;

constexpr const char* usage =
    "Usage: disguise ANSWER LEVEL SEED COPY\n"
    "ANSWER is a file or a folder, and COPY will be the same. Each LEVEL adds to those below it:\n"
    "  1 layout and comments   2 names     3 std:: and aliases\n"
    "  4 order                 5 padding   6 small rewrites\n";

void disguise_file(const fs::path& from, int level, Chance& chance, const fs::path& to) {
    Source source{.code = code_of(grader::read_input(from)),
                  .is_c = from.extension() == ".c",
                  .may_have_helpers = from.filename() != "Trade.h"};  // The assignment's fourth rule.
    for (const std::string& token : source.code) chance.reserve_name(token);
    if (level >= 2) rename(source, chance);
    if (level >= 3) respell(source, chance);
    if (level >= 4) reorder(source, chance);
    if (level >= 5) pad(source, chance);
    if (level >= 6) rewrite(source, chance);
    grader::write_file(to, laid_out(source.code, chance));
}

void disguise_answer(const fs::path& answer, int level, std::uint32_t seed, const fs::path& copy) {
    Chance chance(seed);
    if (!fs::is_directory(answer)) return disguise_file(answer, level, chance, copy);
    for (const fs::path& file : grader::files_below(answer))
        disguise_file(file, level, chance, copy / fs::relative(file, answer));
}

bool is_seed(const std::string& text) {
    return !text.empty() && text.size() <= 9 && text.find_first_not_of("0123456789") == std::string::npos;
}

}  // namespace
}  // namespace disguise

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() != 4 || !disguise::is_among(words[1], "1 2 3 4 5 6") || !disguise::is_seed(words[2])) {
        std::cerr << disguise::usage;
        return 2;
    }
    try {
        disguise::disguise_answer(words[0], std::stoi(words[1]), std::stoi(words[2]),
                                  std::filesystem::absolute(words[3]));
    } catch (const std::exception& error) {
        std::cerr << "disguise: " << words[0] << ": " << error.what() << '\n';
        return 1;
    }
}
