#include "pipeline/doctor.h"

#include <sys/personality.h>
#include <sys/resource.h>
#include <sys/statvfs.h>

#include "course/course.h"
#include "kinds/table.h"
#include "model/assignment.h"
#include "support/errors.h"
#include "support/parallel.h"
#include "toolchain/cache.h"
#include "toolchain/libraries.h"
#include "toolchain/tidy.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

using State = Checkup::State;
using Checkups = std::vector<Checkup>;

/// Returns whether nothing essential is missing.
bool examine_toolchain(Checkups& found) {
    const ToolLayout& layout = tool_layout();
    found.push_back({"Toolchain", State::fine,
                     fmt::format("from {}, in {}", layout.origin_name(), layout.root.string())});
    bool is_whole = true;
    for (const ToolPart& part : tool_parts()) {
        const bool is_essential = part.needed_for.empty();
        if (fs::exists(part.path)) {
            found.push_back({"Toolchain", State::fine, fmt::format("{}: {}", part.name, part.path.string())});
            continue;
        }
        is_whole = is_whole && !is_essential;
        found.push_back({"Toolchain", is_essential ? State::broken : State::limited,
                         fmt::format("{}: {} is missing{}", part.name, part.path.string(),
                                     is_essential ? "" : ", and is needed only for " + part.needed_for),
                         part.remedy});
    }
    return is_whole;
}

/// Compiles a line and links it, as marking would.
Checkup trial_build() {
    try {
        const Toolchain tools = Toolchain::find();
        const ScratchFolder folder;
        write_file(folder.path() / "trial.cpp",
                   "#include <cstddef>\nstd::size_t twice(std::size_t n) { return 2 * n; }\n");
        for (const Words& command : {tools.sanitized_compile() + Words{"-fno-temp-file", "-c", "trial.cpp"},
                                     tools.link_library({"trial.o"}, "trial.so")}) {
            const Finished finished =
                run_confined(command, sandbox_found().isolation, {}, folder.path(), ample_budget);
            if (!finished.succeeded()) throw Fault("{}: {}", command.front(), finished.errors);
        }
        return {"Toolchain", State::fine, "it builds a trial in the sandbox: " + tools.description};
    } catch (const Fault& failure) {
        return {"Toolchain", State::broken, fmt::format("a trial build failed: {}", failure.what()),
                tool_layout().remedy("a working Clang", "clang-VERSION")};
    }
}

Checkup trial_of_tidy() {
    try {
        check_tidy_works(Toolchain::find(), sandbox_found().isolation);
        return {"Toolchain", State::fine, "clang-tidy finds known faults in the sandbox"};
    } catch (const Fault& failure) {
        return {"Toolchain", State::limited,
                fmt::format("no criterion by clang-tidy can be marked: {}", failure.what()),
                tool_layout().remedy("a working clang-tidy", "clang-tidy-VERSION")};
    }
}

Checkup examine_sandbox() {
    const auto& [isolation, obstacle] = sandbox_found();
    if (obstacle.empty())
        return {"Sandbox", State::fine, fmt::format("{}, with a system-call filter", isolation.name())};
    return {"Sandbox", State::limited, "none, so only a kit can check work, unless you give --no-sandbox",
            obstacle + ". As root, you can give --sandbox-user nobody instead"};
}

void examine_limits(Checkups& found) {
    const int jobs = jobs_for_memory(Limits().compile_memory_mb);
    found.push_back({"Limits", State::fine,
                     fmt::format("{} cores, and memory to mark {} at once", available_cores(), jobs)});
    const auto hard_limit = [](int resource) {
        rlimit limit{};
        getrlimit(resource, &limit);
        return limit.rlim_max;
    };
    if (hard_limit(RLIMIT_AS) != RLIM_INFINITY || hard_limit(RLIMIT_DATA) != RLIM_INFINITY) {
        found.push_back({"Limits", State::broken,
                         "virtual memory is limited, and the sanitizers reserve terabytes of it",
                         "run where ulimit -Hv and ulimit -Hd say unlimited; on a cluster, limit resident "
                         "memory instead"});
    }
    if (const rlim_t files = hard_limit(RLIMIT_NOFILE); files < 1024)
        found.push_back({"Limits", State::limited, fmt::format("only {} files can be open", files),
                         "raise ulimit -Hn, or mark with fewer --jobs"});
    const int before = personality(ADDR_NO_RANDOMIZE);
    if (before < 0 || personality(before) < 0) {
        found.push_back({"Limits", State::limited,
                         "addresses cannot be fixed, so code that depends on one may vary from run to run",
                         "in a container, use a seccomp profile that allows personality(ADDR_NO_RANDOMIZE)"});
    }
}

Checkup examine_folder(const std::string& what, const fs::path& folder, const std::string& variable) {
    constexpr std::uintmax_t least_free_mb = 300;
    struct statvfs facts{};
    statvfs(folder.c_str(), &facts);
    const std::uintmax_t free_mb = facts.f_bavail * facts.f_frsize >> 20;
    const std::string found = fmt::format("{} {}, with {} MB free", what, folder.string(), free_mb);
    const std::string remedy = fmt::format("set {} to another folder", variable);
    if ((facts.f_flag & ST_NOEXEC) != 0)
        return {"Cache", State::broken, found + ", where programs cannot be loaded", remedy};
    if (free_mb < least_free_mb) return {"Cache", State::limited, found, "make room there, or " + remedy};
    return {"Cache", State::fine, found};
}

void examine_folders(Checkups& found) {
    try {
        found.push_back(examine_folder("work is done in", ScratchFolder().path().parent_path(), "TMPDIR"));
        const Cache cache;
        found.push_back(cache.lasts()
                            ? examine_folder("builds are kept in", cache.root(), "XDG_CACHE_HOME")
                            : Checkup{"Cache", State::limited,
                                      "the cache cannot be written, so every run builds the tests again",
                                      "set XDG_CACHE_HOME to a folder that you can write"});
    } catch (const Fault& failure) {
        found.push_back(
            {"Cache", State::broken, failure.what(), "set TMPDIR to a folder that you can write"});
    }
}

}  // namespace

std::vector<Checkup> examine_libraries() {
    Checkups found;
    const std::optional<fs::path> root = nearest_course(fs::current_path());
    if (!root) return found;
    try {
        const Course course = load_course(*root);
        for (const std::string& id : course.assignments) {
            for (const std::string& name : load_assignment(course, id).libraries) {
                if (const std::string lack = lack_of_library(name); lack.empty()) {
                    found.push_back(
                        {"Libraries", State::fine,
                         fmt::format("{} links {}", id, tool_layout().linked_library(name).string())});
                } else {
                    found.push_back({"Libraries", State::broken, fmt::format("{} needs {}", id, lack)});
                }
            }
        }
    } catch (const InputError& slip) {
        found.push_back(
            {"Libraries", State::limited, fmt::format("the course cannot be read: {}", slip.what())});
    }
    return found;
}

std::vector<Checkup> examine_machine() {
    Checkups found;
    if (examine_toolchain(found)) {
        found.push_back(trial_build());
        if (fs::exists(tool_layout().tidy)) found.push_back(trial_of_tidy());
    }
    found.push_back(examine_sandbox());
    examine_limits(found);
    examine_folders(found);
    return found;
}

}  // namespace grader
