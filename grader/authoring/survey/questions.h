#pragma once

#include "authoring/survey/linking.h"
#include "authoring/survey/placing.h"

namespace grader {

/// Makes the survey's questions of the course's programs, once its sources are chosen and its tests placed.
class QuestionMaker {
public:
    QuestionMaker(const TestsToPlace& placed, const DrivenPrograms& driven, Survey& found);

    /// Home-made programs that are built alike share a question.
    void add(const OldTestProgram& program, const std::string& working_folder,
             const std::vector<std::string>& objects);
    void add(const ComparedProgram& program, const std::vector<std::string>& objects);

private:
    void add_files(const std::vector<std::string>& files, std::vector<std::string>& names) const;
    /// The students' files, less the sources that neither are among these nor are included by them.
    std::vector<std::string> sources_for(std::vector<std::string> built) const;
    /// Whether those files or the students' do.
    bool may_start_processes(const std::vector<std::string>& built) const;

    const TestsToPlace& placed_;
    const DrivenPrograms& driven_;
    Survey& found_;
    Survey::Files code_;  ///< The work and the tests.
};

}  // namespace grader
