#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "model/assignment.h"
#include "toolchain/cache.h"
#include "toolchain/inputs.h"
#include "toolchain/toolchain.h"

namespace grader {

/// The symbol by which a student's code reaches the solution's version of a question.
std::string solution_symbol(const Question& question);

/// What is built once for an assignment, and then found in the cache. Safe to use from many threads.
class CourseBuilds {
public:
    CourseBuilds(const Assignment& assignment, bool hidden_tests,
                 std::function<void(const std::string&)> on_progress);

    const Toolchain& tools() const { return tools_; }
    const Cache& cache() const { return cache_; }
    /// Whether hidden tests were asked for, and the assignment has some.
    bool has_hidden_tests() const { return has_hidden_tests_; }
    /// A digest of every file of the course that can change a mark.
    const std::string& assignment_hash() const { return assignment_hash_; }

    /// The same with the system's headers that the course reads, so it holds only on this machine.
    const std::string& machine_hash() const { return machine_hash_; }
    /// The course's own files that the calls of one of the student's files include.
    const std::vector<fs::path>& included_by_calls(const std::string& file) const {
        return call_headers_.at(file);
    }

    /// The precompiled prelude.
    fs::path prelude() const;
    /// The code of all that the prelude defines. Whatever is compiled with the prelude needs it loaded.
    fs::path prelude_library() const;
    bool is_in_prelude(const std::string& header) const;
    /// The GoogleTest program with all the suites.
    fs::path suite() const;
    /// A library that exports the solution's version of this one question, and nothing else.
    fs::path solution_library(const Question& question) const;

private:
    Inputs read_by(const fs::path& source, const Words& flags) const;
    fs::path suite_object(const fs::path& source) const;
    Words suite_includes() const;
    Words solution_includes() const;
    Words plain_compile() const;

    const Assignment& assignment_;
    std::function<void(const std::string&)> on_progress_;
    Toolchain tools_ = Toolchain::find();
    Cache cache_;
    std::vector<fs::path> test_files_;
    bool has_hidden_tests_ = false;
    std::string assignment_hash_;
    std::string prelude_text_;
    std::string layout_;
    std::string machine_hash_;
    std::map<fs::path, std::string> object_names_;  ///< By the suite's source.
    std::map<std::string, std::vector<fs::path>> call_headers_;
};

}  // namespace grader
