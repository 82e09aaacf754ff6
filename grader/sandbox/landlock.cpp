#include "sandbox/landlock.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "support/errors.h"

namespace grader {
namespace {

// The kernel's interface, which is newer than the oldest headers that we build with.
enum LandlockCall : std::uint16_t { create_ruleset = 444, add_rule = 445, restrict_self = 446 };
constexpr unsigned ask_for_version = 1;
constexpr int rule_path_beneath = 1;

struct [[gnu::packed]] PathBeneath {
    std::uint64_t rights;
    std::int32_t place;
};

constexpr std::uint64_t right_to_execute = 1U << 0;
constexpr std::uint64_t right_to_write_file = 1U << 1;
constexpr std::uint64_t right_to_read_file = 1U << 2;
constexpr std::uint64_t right_to_read_folder = 1U << 3;
constexpr std::uint64_t right_to_remove_folder = 1U << 4;
constexpr std::uint64_t right_to_remove_file = 1U << 5;
constexpr std::uint64_t right_to_make_folder = 1U << 7;
constexpr std::uint64_t right_to_make_file = 1U << 8;
constexpr std::uint64_t right_to_make_link = 1U << 12;
constexpr std::uint64_t rights_of_version_1 = (1U << 13) - 1;
constexpr std::uint64_t right_to_refer = 1U << 13;
constexpr std::uint64_t right_to_truncate = 1U << 14;

constexpr std::uint64_t rights_to_read = right_to_read_file | right_to_read_folder | right_to_execute;
constexpr std::uint64_t rights_to_write = right_to_read_file | right_to_write_file | right_to_make_file |
                                          right_to_remove_file | right_to_read_folder | right_to_make_folder |
                                          right_to_remove_folder | right_to_truncate | right_to_make_link |
                                          right_to_refer;
constexpr std::uint64_t rights_of_files =
    right_to_read_file | right_to_write_file | right_to_execute | right_to_truncate;

void grant(const Descriptor& ruleset, const fs::path& path, std::uint64_t rights) {
    const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
    if (!place.is_open() && errno == ENOENT) return;
    struct stat facts{};
    if (place.is_open() && fstat(place.get(), &facts) == 0) {
        const PathBeneath rule{S_ISDIR(facts.st_mode) ? rights : rights & rights_of_files, place.get()};
        if (syscall(add_rule, ruleset.get(), rule_path_beneath, &rule, 0) == 0) return;
    }
    throw Fault("cannot admit {} to the sandbox: {}", path.string(), last_error());
}

}  // namespace

int landlock_version() {
    const long version = syscall(create_ruleset, nullptr, 0, ask_for_version);
    return static_cast<int>(std::max(version, 0L));
}

Descriptor landlock_ruleset(const Policy& policy) {
    const std::uint64_t handled = rights_of_version_1 | (landlock_version() >= 2 ? right_to_refer : 0) |
                                  (landlock_version() >= 3 ? right_to_truncate : 0);

    Descriptor ruleset(static_cast<int>(syscall(create_ruleset, &handled, sizeof handled, 0)));
    if (!ruleset.is_open()) throw Fault("cannot set up Landlock: {}", last_error());
    for (const fs::path& path : policy.readable) grant(ruleset, path, rights_to_read & handled);
    const std::uint64_t own_rights = rights_to_write | (policy.role == Role::parent ? right_to_execute : 0);
    for (const fs::path& path : policy.writable) grant(ruleset, path, own_rights & handled);
    if (!policy.has_devices()) return ruleset;
    for (const char* path : readable_in_tests) grant(ruleset, path, rights_to_read & handled);
    grant(ruleset, null_device, rights_to_write & handled);
    return ruleset;
}

bool enter_landlock(const Descriptor& ruleset) { return syscall(restrict_self, ruleset.get(), 0) == 0; }

}  // namespace grader
