#include "sandbox/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cerrno>

#include "support/errors.h"

namespace grader {
namespace {

// Rights newer than the oldest kernel headers that we build with.
constexpr std::uint64_t rights_of_version_1 = (1U << 13) - 1;
constexpr std::uint64_t right_to_refer = 1U << 13;
constexpr std::uint64_t right_to_truncate = 1U << 14;

constexpr std::uint64_t rights_to_read =
    LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_EXECUTE;
constexpr std::uint64_t rights_to_write = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE |
                                          LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                          LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                          LANDLOCK_ACCESS_FS_REMOVE_DIR | right_to_truncate;
constexpr std::uint64_t rights_of_files = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE |
                                          LANDLOCK_ACCESS_FS_EXECUTE | right_to_truncate;

void grant(const Descriptor& ruleset, const fs::path& path, std::uint64_t rights) {
    const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
    if (!place.is_open() && errno == ENOENT) return;
    struct stat facts{};
    if (place.is_open() && fstat(place.get(), &facts) == 0) {
        const landlock_path_beneath_attr rule{S_ISDIR(facts.st_mode) ? rights : rights & rights_of_files,
                                              place.get()};
        if (syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0) return;
    }
    throw Fault("cannot admit {} to the sandbox: {}", path.string(), last_error());
}

}  // namespace

int landlock_version() {
    static const long version =
        syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return static_cast<int>(std::max(version, 0L));
}

Descriptor landlock_ruleset(const Policy& policy) {
    const std::uint64_t handled = rights_of_version_1 | (landlock_version() >= 2 ? right_to_refer : 0) |
                                  (landlock_version() >= 3 ? right_to_truncate : 0);
    landlock_ruleset_attr attributes{};
    attributes.handled_access_fs = handled;
    Descriptor ruleset(
        static_cast<int>(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
    if (!ruleset.is_open()) throw Fault("cannot set up Landlock: {}", last_error());
    for (const fs::path& path : policy.readable) grant(ruleset, path, rights_to_read & handled);
    for (const fs::path& path : policy.writable) grant(ruleset, path, rights_to_write & handled);
    return ruleset;
}

}  // namespace grader
