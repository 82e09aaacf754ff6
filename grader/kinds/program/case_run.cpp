#include "kinds/program/case_run.h"

#include <algorithm>

#include "course/starter.h"
#include "kinds/program/scheme.h"

namespace grader {
namespace {

/// Another user's program must be able to change them. The folder above keeps everyone else out.
void lay_out_for_anyone(const FolderContents& files, const fs::path& folder) {
    for (const auto& [name, bytes] : files) write_file(folder / name, bytes);
    for (const auto& each : fs::recursive_directory_iterator(folder))
        fs::permissions(each.path(), each.is_directory() ? fs::perms::all : static_cast<fs::perms>(0666));
}

}  // namespace

WorkerRun run_case(const Runner& runner, Launcher& launcher, const Question& question,
                   const ProgramCase& asked, Budget budget) {
    WorkerJob job{.task = task_run_program,
                  .budget = budget,
                  .input = asked.input,
                  .pipes = asked.pipes,
                  .merges_errors = program_of(question).merges_errors,
                  .command = Words{program_of(question).started_as} + asked.arguments,
                  .kept_output = std::max<std::size_t>(largest_test_output, 2 * asked.output.size())};
    if (program_of(question).is_exact) return launcher.run(job);
    const ScratchFolder folder(runner.built.folder->path());
    FolderContents files = asked.before;
    files.merge(given_data(runner.assignment));
    lay_out_for_anyone(files, folder.path());
    job.folder = folder.path();
    job.lists_files = true;
    WorkerRun ran = launcher.run(job);
    // The cause of a death is looked for among the errors.
    if (job.merges_errors && ran.has_died()) ran.remains.output = std::exchange(ran.output, "");
    return ran;
}

}  // namespace grader
