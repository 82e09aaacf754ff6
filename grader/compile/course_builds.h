#pragma once

#include <functional>
#include <mutex>

#include "compile/course_inputs.h"
#include "compile/frameworks.h"
#include "compile/waiting_room.h"
#include "model/built.h"
#include "sandbox/zygote_pool.h"

namespace grader {

/// The harness needs this much, so an adapter is compiled with it if the assignment asks for less.
inline constexpr int adapter_standard = 2017;

/// The symbol by which a student's code reaches the solution's version of a question.
std::string solution_symbol(const Question& question);

/// All that stands in front of a unit: flags, and headers that are precompiled with them.
struct Preamble {
    Words flags;
    FrameworkSetup framework;
};

/// What is built once for an assignment, when it is first needed, and then found in the cache. Safe to use
/// from many threads.
class CourseBuilds {
public:
    CourseBuilds(const Assignment& assignment, bool hidden_tests,
                 std::function<void(const std::string&)> on_progress);

    const Assignment& assignment() const { return assignment_; }
    const Toolchain& tools() const { return tools_; }
    Cache& cache() { return cache_; }
    ZygotePool& zygotes() { return zygotes_; }
    WaitingRoom& waiting_room() { return waiting_room_; }
    const CourseInputs& inputs();

    const FrameworkSetup& framework_of(const Target& target);
    /// The precompiled prelude, with the framework's header after it if there is one.
    fs::path prelude(const Preamble& preamble);
    /// The CALLs of the questions in one of the student's files, as the preprocessor finds them.
    std::vector<Call> calls_of(const std::string& file);
    /// The GoogleTest program with all the suites that make calls.
    fs::path test_program();
    Host host_for(const Target& target);
    /// A library that exports the solution's version of this one question, and nothing else.
    fs::path solution_library(const Question& question);

private:
    fs::path prelude_library(const Preamble& preamble);
    fs::path worker_with(const FrameworkSetup& framework);
    fs::path build_test_program();
    void refuse_suites_that_skip_the_calls(bool even_in_part);

    const Assignment& assignment_;
    bool hidden_tests_;
    std::function<void(const std::string&)> on_progress_;
    Toolchain tools_ = Toolchain::find();
    Cache cache_;
    WaitingRoom waiting_room_;
    ZygotePool zygotes_;
    std::mutex reading_;
    std::optional<CourseInputs> inputs_;
    std::map<std::string, FrameworkSetup> frameworks_;  ///< By the id of the target's first question.
};

}  // namespace grader
