#include "authoring/kit/secrets.h"

#include <algorithm>
#include <cctype>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// "Suite.Name" for each TEST, TEST_F and TEST_P. Reading the text spares a kit the time of a build.
std::vector<std::string> tests_written_in(std::string source) {
    std::erase_if(source, [](unsigned char letter) { return std::isspace(letter) != 0; });
    std::vector<std::string> names;
    for (const std::string_view opening : {"TEST(", "TEST_F(", "TEST_P("}) {
        for (auto at = source.find(opening); at != std::string::npos; at = source.find(opening, at + 1)) {
            const std::size_t start = at + opening.size();
            const std::string arguments = source.substr(start, source.find(')', start) - start);
            if (contains(arguments, ',')) names.push_back(replaced(arguments, ",", "."));
        }
    }
    return names;
}

void refuse_copies(const Kit& kit, const fs::path& secret) {
    const std::string bytes = read_input(secret);
    const auto copy = std::ranges::find(kit, bytes, &PackedFile::bytes);
    if (copy == kit.end() || trimmed(bytes).empty()) return;
    throw InputError("the kit would give away {}: its {} is the same text", secret.string(), copy->path);
}

void refuse_names(const Kit& kit, const fs::path& suite) {
    for (const std::string& name : tests_written_in(read_input(suite))) {
        for (const PackedFile& file : kit) {
            if (!mentions(file.bytes, name)) continue;
            throw InputError(
                "the kit's {} would name the hidden test {}; write a pattern such as {}.* in its place",
                file.path, name, name.substr(0, name.find('.')));
        }
    }
}

}  // namespace

void refuse_secrets(const Kit& kit, const Assignment& assignment) {
    for (const std::string& file : assignment.files()) {
        const fs::path solution = assignment.solution_folder() / file;
        if (fs::exists(solution)) refuse_copies(kit, solution);
    }
    for (const fs::path& file : files_below(assignment.tests_folder() / "hidden")) {
        if (file.extension() != ".cpp") continue;
        refuse_copies(kit, file);
        refuse_names(kit, file);
    }
}

}  // namespace grader
