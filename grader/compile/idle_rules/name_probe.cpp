#include "compile/idle_rules/name_probe.h"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "compile/course_inputs.h"
#include "compile/plain_compile.h"
#include "course/files.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

/// The C++ files that the course gives, and then those of the solution.
std::vector<fs::path> course_code(const Assignment& assignment) {
    std::vector<fs::path> files;
    for (const std::string& given : assignment.given) files.push_back(assignment.starter_folder() / given);
    std::ranges::copy(course_files_below(assignment.solution_folder()), std::back_inserter(files));
    std::erase_if(files, [](const fs::path& file) {
        return !is_source_file(file) && code_kind_of(file) != CodeKind::header;
    });
    return files;
}

std::string includes_for_names(const Assignment& assignment) {
    std::string text = "#include <bits/stdc++.h>\n";
    for (const char* header : {"alloca.h", "dirent.h", "dlfcn.h", "fcntl.h", "malloc.h", "pthread.h",
                               "regex.h", "search.h", "spawn.h", "sys/mman.h", "sys/socket.h", "sys/stat.h",
                               "sys/time.h", "sys/wait.h", "ucontext.h", "unistd.h"}) {
        text += fmt::format("#include <{}>\n", header);
    }
    for (const fs::path& file : course_code(assignment))
        text += fmt::format("#include \"{}\"\n", fs::absolute(file).string());
    return text;
}

/// no-includes knows a header of the course by the end of its path.
bool is_course_header(const std::string& header, const Assignment& assignment) {
    return std::ranges::any_of(course_code(assignment),
                               [&](const fs::path& file) { return file.string().ends_with("/" + header); });
}

bool fits_a_line(const std::string& text) { return !text.empty() && printable_line(text) == text; }

std::vector<NameMeaning> ask_plugin(const std::string& source, const std::vector<std::string>& names,
                                    const Assignment& assignment) {
    const fs::path plugin = library_folder() / "names.so";
    if (!fs::exists(plugin)) throw Fault("{} is missing; build or install the grader again", plugin.string());
    Words flags = solution_flags(assignment) + Words{"-fplugin=" + plugin.string(), "-ferror-limit=0"};
    for (const std::string& name : names) flags.push_back("-fplugin-arg-names-" + name);
    const ScratchFolder scratch;
    write_file(scratch.path() / "names.cpp", source);
    const Finished listing = compile_plainly(scratch.path(), "names.cpp", flags);

    std::vector<NameMeaning> meanings;
    for (const std::string& line : lines_of(listing.output)) {
        NameMeaning& meaning = meanings.emplace_back();
        std::istringstream fields(line);
        fields >> meaning.is_function >> meaning.is_type >> meaning.is_in_course;
        std::getline(fields.ignore(), meaning.nearest);
    }
    if (meanings.size() != names.size())
        throw Fault("the compiler did not look up the rules' names:\n{}", clipped(listing.errors, 1500));
    return meanings;
}

}  // namespace

ProbedNames probe_names(const Assignment& assignment, const std::set<std::string>& names,
                        const std::set<std::string>& headers) {
    ProbedNames probed;
    std::vector<std::string> asked;
    for (const std::string& name : names) {
        probed.meanings[name] = {};
        if (fits_a_line(name)) asked.push_back(name);
    }
    std::string source;
    const std::size_t name_count = asked.size();
    // A header that exists makes a type exist, which is then asked about like any other name.
    std::vector<std::string> sought;
    for (const std::string& header : headers) {
        if (is_course_header(header, assignment)) {
            probed.headers.insert(header);
        } else if (fits_a_line(header) && header.find('"') == std::string::npos) {
            asked.push_back(fmt::format("grader_has_header_{}", sought.size()));
            sought.push_back(header);
            source += fmt::format("#if __has_include(\"{}\")\nstruct {};\n#endif\n", header, asked.back());
        }
    }
    if (asked.empty()) return probed;
    if (name_count > 0) source += includes_for_names(assignment);

    const std::vector<NameMeaning> meanings = ask_plugin(source, asked, assignment);
    for (std::size_t index = 0; index < name_count; ++index) probed.meanings[asked[index]] = meanings[index];
    for (std::size_t index = 0; index < sought.size(); ++index) {
        if (meanings[name_count + index].is_type) probed.headers.insert(sought[index]);
    }
    return probed;
}

}  // namespace grader
