#include "kinds/program/case_run.h"

#include <unistd.h>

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

/// The program may have made a file that cannot be read, which is then as good as absent.
FolderContents readable_contents(const fs::path& folder) {
    FolderContents contents;
    std::error_code unreadable;
    fs::recursive_directory_iterator each(folder, fs::directory_options::skip_permission_denied, unreadable);
    for (; !unreadable && each != fs::recursive_directory_iterator(); each.increment(unreadable)) {
        if (each->is_regular_file(unreadable) && access(each->path().c_str(), R_OK) == 0)
            contents[each->path().lexically_relative(folder)] = read_file(each->path());
    }
    return contents;
}

}  // namespace

bool CaseRun::has_died() const {
    const Remains& remains = worker.remains;
    return remains.overrun != Overrun::none || remains.exit.signal != 0 ||
           !remains.sanitizer_report.empty() ||
           (remains.exit.code == 127 && remains.output.find("undefined symbol: ") != std::string::npos);
}

CaseRun run_case(const Runner& runner, Zygote& zygote, const Question& question, const ProgramCase& asked,
                 Budget budget) {
    std::string arguments = "./" + question.id + argument_end;
    for (const std::string& argument : asked.arguments) arguments += argument + argument_end;
    WorkerJob job{.task = task_run_program,
                  .budget = budget,
                  .input = asked.input,
                  .test = arguments,
                  .kept_output = std::max<std::size_t>(largest_test_output, 2 * asked.output.size())};
    if (program_of(question).is_exact) return {runner.run_worker(zygote, job)};

    const ScratchFolder folder(runner.built.folder->path());
    FolderContents files = asked.before;
    files.merge(given_data(runner.assignment));
    lay_out_for_anyone(files, folder.path());
    job.folder = folder.path();
    CaseRun ran{runner.run_worker(zygote, job)};
    if (!ran.has_died()) ran.left = readable_contents(folder.path());
    return ran;
}

}  // namespace grader
