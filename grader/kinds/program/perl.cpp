#include "kinds/program/perl.h"

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

std::string ask_perl(const Launch& launch) {
    if (!fs::exists(launch.command.front()))
        throw Fault("{} is missing; {}", launch.command.front(), tool_layout().remedy("Perl", "perl"));
    const Finished finished = run(launch, ample_budget);
    if (!finished.succeeded()) throw Fault("{} does not run: {}", launch.command.front(), finished.errors);
    return finished.output;
}

/// The program, its loader and its shared libraries, as the loader lists them.
std::vector<fs::path> files_of_perl(const fs::path& perl) {
    std::vector<fs::path> files = {perl};
    for (const std::string& line :
         lines_of(ask_perl({.command = {perl}, .environment = {"LD_TRACE_LOADED_OBJECTS=1"}}))) {
        if (const std::size_t start = line.find('/'); start != std::string::npos)
            files.emplace_back(line.substr(start, line.rfind(" (") - start));
    }
    return files;
}

}  // namespace

Built staged_perl(const Question& question, const std::string& file, const std::string& text) {
    Built built{.facts = {.questions = {{question.id, file}}}, .folder = std::make_shared<ScratchFolder>()};
    fs::permissions(built.folder->path(), fs::perms::others_exec,
                    fs::perm_options::add);  // For a sandbox user.
    built.libraries = {built.folder->path() / "student" / file};
    write_file(built.libraries.back(), text);
    const std::string flags = trimmed(text.substr(0, text.find('\n')).erase(0, perl_opening.size()));
    if (!text.starts_with(perl_opening) || !(flags.empty() || flags.starts_with('-')))
        built.facts.questions[0].refusal = {
            .error = {{file, 1, 1}, "a Perl entry must start with #!perl or #!perl -flags"}};
    return built;
}

CaseRunner perl_program(const Runner& runner) {
    const fs::path& perl = runner.tools.perl;
    const fs::path& script = runner.built.libraries.back();
    static const std::vector<fs::path> perl_files = files_of_perl(perl);
    Launch launch{.command = {perl, script},
                  .environment = {"PERL_HASH_SEED=0", "PERL_RAND_SEED=1"},
                  .folder = script.parent_path(),
                  .policy = Policy{runner.isolation, Role::program, perl_files},
                  .fixed_addresses = true};
    // If Perl cannot even start in the sandbox, that must not be taken for the entry's fault.
    ask_perl({{perl, "-v"}, {}, "/", launch.policy});
    launch.policy->readable.push_back(script);
    return [launch](const ProgramCase& asked, Budget budget) {
        const Finished finished = run(launch, budget, asked.input);
        const Remains remains{.exit = finished.exit,
                              .overrun = finished.overrun,
                              .budget = budget,
                              .output = finished.errors,
                              .is_loaded = true};
        return WorkerRun{.output = finished.output, .remains = remains};
    };
}

std::string perl_version(const fs::path& perl) {
    static const std::string version = ask_perl({.command = {perl, "-e", "print $^V"}});
    return version;
}

}  // namespace grader
