#include "kinds/calls/course_code.h"

#include <algorithm>
#include <iomanip>
#include <set>
#include <sstream>

#include "course/files.h"
#include "kinds/calls/scheme.h"
#include "model/owner.h"
#include "support/errors.h"
#include "support/installation.h"
#include "support/litter.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

Words flags_for_calls(const Context& context) {
    const Assignment& assignment = context.assignment();
    return language_flags(assignment, 2020) + Words{"-I.", "-I" + context.tools().harness_root.string()} +
           include_flags(assignment, assignment.starter_folder());
}

std::set<std::string> headers_with_calls(const Assignment& assignment) {
    std::set<std::string> headers;
    for (const Question* question : assignment.questions()) {
        if (question->is_about_a_function()) headers.insert(question->file);
    }
    return headers;
}

std::vector<fs::path> suites_that_call(const Context& context) {
    const Assignment& assignment = context.assignment();
    std::vector<fs::path> claimed;
    for (const Question* question : assignment.questions())
        claimed.insert(claimed.end(), question->test_files.begin(), question->test_files.end());
    std::vector<fs::path> suites;
    for (const fs::path& file : files_of_tests(assignment, context.options().hidden_tests)) {
        const TestFile within(file.lexically_relative(assignment.tests_folder()));
        const auto holds_it = [&](const fs::path& place) { return is_named_within(within.path(), place); };
        if (!is_source_file(file) || is_litter_or_hidden(file.filename().native())) continue;
        if ((within.is_visible() || within.is_hidden()) && std::ranges::none_of(claimed, holds_it))
            suites.push_back(file);
    }
    return suites;
}

fs::path listing_of_calls(const fs::path& source, Context& context) {
    const Assignment& assignment = context.assignment();
    const Words made_from =
        assignment.defines + Words{context.tools().stamp, context.inputs_of(source).digest};
    return context.cache().file({"calls", made_from}, [&](const fs::path& draft) {
        build_trusted(
            context.tools().plain_compile() + flags_for_calls(context) +
                Words{"-DHARNESS_ADAPTER", "-DHARNESS_LIST_CALLS", "-E", "-P", "-xc++", source, "-o", draft},
            assignment.tests_folder(), source);
        const std::string text = read_file(draft);
        write_file(draft, text.substr(std::min(text.find("harness_listed_call"), text.size())));
    });
}

Words names_read_by(const fs::path& suite, Context& context) {
    Words names;
    for (const fs::path& file : context.inputs_of(suite).own) names.push_back(file.filename());
    for (const fs::path& file : context.inputs_of(suite).missing) names.push_back(file.filename());
    return names;
}

void refuse_direct_use(const fs::path& suite, Context& context) {
    const Words names = names_read_by(suite, context);
    for (const std::string& header : headers_with_calls(context.assignment())) {
        if (!contains(names, fs::path(header).filename().string())) continue;
        if (read_input(suite).find("TEST") == std::string::npos) continue;
        throw InputError(
            R"({} includes the student's {}, but a question about a function reaches that only through CALLs. To run such a suite as it is, use kind = "suite" in {})",
            suite.string(), header, context.assignment().scheme_file().string());
    }
}

Words libraries_for_suites(const Toolchain& tools) {
    Words libraries = {library_folder() / "libharness_properties.a", library_folder() / "libharness_suite.a"};
    for (const char* name : {"rapidcheck", "gmock", "gtest"}) {
        if (fs::exists(tools.library(name))) libraries.push_back(tools.library(name));
    }
    // It starts sooner so, but a shared framework must share the C++ library too.
    if (tools.library("gtest").extension() == ".a")
        return libraries + Words{"-static-libstdc++", "-static-libgcc"};
    return libraries;
}

fs::path program_of_suites(const std::vector<fs::path>& suites, Context& context) {
    const Assignment& assignment = context.assignment();
    const Toolchain& tools = context.tools();
    // A relative path keeps the course's place out of the object, which other copies of it then share.
    const auto relative = [&](const fs::path& suite) {
        return suite.lexically_relative(assignment.tests_folder());
    };
    const auto key_of_object = [&](const fs::path& suite) {
        const Inputs& read = context.inputs_of(suite);
        return CacheKey{"object.o", language_flags(assignment, 2020) +
                                        Words{tools.stamp, relative(suite), read.digest, read.system_digest}};
    };
    const auto object_of = [&](const fs::path& suite) {
        return context.cache().file(key_of_object(suite), [&](const fs::path& draft) {
            build_trusted(
                tools.plain_compile() + flags_for_calls(context) + Words{"-c", relative(suite), "-o", draft},
                assignment.tests_folder(), suite);
        });
    };
    CacheKey key{"suite"};
    for (const fs::path& suite : suites) key.inputs.push_back(key_of_object(suite).file_name());
    return context.cache().file(key, [&](const fs::path& draft) {
        context.announce("Compiling the tests of " + assignment.id);
        Words objects(suites.size());
        in_parallel(suites.size(), jobs_for_memory(assignment.limits.compile_memory_mb),
                    [&](std::size_t index) { objects[index] = object_of(suites[index]); });
        build_trusted(tools.plain_compile() + objects + libraries_for_suites(tools) +
                          tools.program_link_flags() + Words{"-o", draft},
                      draft.parent_path(), assignment.tests_folder());
    });
}

}  // namespace

std::vector<CourseSource> sources_for_calls(const Context& context) {
    std::vector<CourseSource> sources;
    for (const std::string& header : headers_with_calls(context.assignment()))
        sources.push_back({calls_file_for(header, context.assignment()),
                           flags_for_calls(context) + Words{"-DHARNESS_ADAPTER"}});
    for (const fs::path& suite : suites_that_call(context))
        sources.push_back({suite, flags_for_calls(context)});
    return sources;
}

std::vector<Call> calls_of(const std::string& header, Context& context) {
    const Assignment& assignment = context.assignment();
    const fs::path source = calls_file_for(header, assignment);
    const fs::path listing = listing_of_calls(source, context);
    std::vector<Call> calls;
    std::istringstream words(read_file(listing));
    for (std::string word; words >> word;) {
        Call call;
        if (!word.ends_with("harness_listed_call") ||
            !(words >> std::quoted(call.question) >> std::quoted(call.name) >> call.line))
            continue;
        const Question* question = assignment.question(call.question);
        if (question == nullptr || question->file != header)
            throw InputError("{}:{}: marks.toml has no question '{}' in {}", source.string(), call.line,
                             call.question, header);
        if (std::ranges::count(calls, call.name, &Call::name) > 0)
            throw InputError("{}:{}: another CALL is already named '{}'", source.string(), call.line,
                             call.name);
        calls.push_back(std::move(call));
    }
    for (const Question* question : assignment.questions()) {
        if (question->is_about_a_function() && question->file == header &&
            std::ranges::count(calls, question->id, &Call::question) == 0)
            throw InputError("{}:{}: the question '{}' has no CALL in {}", assignment.scheme_file().string(),
                             question->line, question->id, source.string());
    }
    return calls;
}

fs::path program_that_calls(Context& context) {
    const std::vector<fs::path> suites = suites_that_call(context);
    for (const fs::path& suite : suites) {
        const auto is_calls_file = [](const std::string& name) { return name.ends_with("_calls.h"); };
        if (std::ranges::none_of(names_read_by(suite, context), is_calls_file))
            refuse_direct_use(suite, context);
    }
    try {
        // Its refusals say more than the compiler's.
        for (const std::string& header : headers_with_calls(context.assignment())) calls_of(header, context);
        return program_of_suites(suites, context);
    } catch (const BrokenCourse&) {
        // A suite with CALLs may read the starter's header for its types, so long as that builds.
        for (const fs::path& suite : suites) refuse_direct_use(suite, context);
        throw;
    }
}

}  // namespace grader
