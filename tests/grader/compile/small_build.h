#pragma once

#include <gmock/gmock.h>

#include "compile/whole_files.h"

namespace grader {

/// Builds some files as one program, for an assignment that has nothing else.
class SmallBuild : public testing::Test {
protected:
    SmallBuild() { fs::create_directories(assignment_.tests_folder()); }

    Question& question() { return assignment_.parts.front().questions.front(); }

    Built build(const Texts& texts) {
        question().files.clear();
        for (const auto& file : texts) question().files.push_back(file.first);
        Workbench bench(builds_, {});
        return build_whole_files(bench, recipe_for(assignment_, assignment_.targets().front(), texts),
                                 salvaged_);
    }

    ScratchFolder root_;
    Assignment assignment_{.course = {.root = root_.path()},
                           .id = "small",
                           .parts = {{.questions = {{.id = "small",
                                                     .file = "main.cpp",
                                                     .criteria = {{.id = "all"}},
                                                     .start = CodeStart::main}}}}};
    CourseBuilds builds_{assignment_, /*hidden_tests=*/false, [] { return std::vector<CourseSource>(); }};
    Salvaged salvaged_;
};

}  // namespace grader
