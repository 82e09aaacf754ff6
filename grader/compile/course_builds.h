#pragma once

#include <functional>
#include <mutex>
#include <optional>

#include "compile/course_inputs.h"
#include "compile/preamble.h"
#include "compile/waiting_room.h"
#include "model/built.h"
#include "sandbox/zygote_pool.h"

namespace grader {

/// What is built once for an assignment, when it is first needed, and then found in the cache. Safe to use
/// from many threads.
class CourseBuilds {
public:
    using SourceLister = std::function<std::vector<CourseSource>()>;

    CourseBuilds(const Assignment& assignment, bool hidden_tests, SourceLister list_sources);

    const Assignment& assignment() const { return assignment_; }
    const Toolchain& tools() const { return tools_; }
    Cache& cache() { return cache_; }
    ZygotePool& zygotes() { return zygotes_; }
    WaitingRoom& waiting_room() { return waiting_room_; }
    /// Whether students' code is built so that it can be run with zeros in its variables that have no value.
    bool heeds_zero_fill() const { return heeds_zero_fill_; }
    void heed_zero_fill() { heeds_zero_fill_ = true; }

    const CourseInputs& inputs();

    /// The key of something that holds for as long as the grader, the assignment and these inputs do.
    CacheKey key(const std::string& kind, const Words& more_inputs = {});

    /// The precompiled prelude, with the framework's header after it if there is one.
    fs::path prelude(const Preamble& preamble);
    /// The code of that prelude, which a worker must load before any that was compiled behind it.
    fs::path prelude_library(const Preamble& preamble);
    /// The command that links an ordinary program. The compiler would run it, but nothing confined may start
    /// a process.
    Words link_program(const Words& inputs, const fs::path& program);
    /// The functions that are defined by those sources of the starter that marking never builds, each with
    /// its file. A driver's are left out.
    const std::map<std::string, std::string>& spare_functions();
    /// What a worker must load for the assignment's `libraries`.
    Words system_libraries();
    /// For code that uses no test framework.
    Host bare_host();

    /// Throws InputError if they do not, and the question has a criterion by leaks.
    bool objects_fit_in_library(const Question& question);

private:
    const Assignment& assignment_;
    bool hidden_tests_;
    bool heeds_zero_fill_ = assignment_.undefined_behaviour != UndefinedBehaviour::fail;
    SourceLister list_sources_;
    Toolchain tools_ = Toolchain::find();
    Cache cache_;
    WaitingRoom waiting_room_;
    ZygotePool zygotes_;
    std::mutex reading_;
    std::optional<CourseInputs> inputs_;
    std::once_flag finding_spares_;
    std::map<std::string, std::string> spare_functions_;
};

}  // namespace grader
