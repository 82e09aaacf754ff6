#include <functional>

#include "authoring/kit/kit.h"
#include "support/errors.h"

namespace grader {
namespace {

/// A place that cannot be written is the user's mistake, and no fault of the grader's.
void write_where_asked(const std::function<void()>& write) {
    try {
        write();
    } catch (const std::runtime_error& error) {
        throw InputError("{}", error.what());
    }
}

void write_kit_file(const fs::path& path, const PackedFile& file) {
    constexpr fs::perms runnable = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
    write_file(path, file.bytes);
    if (file.executable) fs::permissions(path, runnable, fs::perm_options::add);
}

}  // namespace

void write_kit_folder(const Kit& kit, const fs::path& folder) {
    std::error_code unreadable;
    if (fs::exists(folder, unreadable) && !fs::is_directory(folder))
        throw InputError("{} is a file, and a kit needs a folder", folder.string());
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        if (entry.path().filename() == ".git") continue;
        throw InputError(
            "{} already holds {}; name a new or empty folder, so that nothing is overwritten or left over",
            folder.string(), entry.path().filename().string());
    }
    write_where_asked([&] {
        for (const PackedFile& file : kit) write_kit_file(folder / file.path, file);
    });
}

void write_kit_zip(const Kit& kit, const fs::path& file) {
    std::error_code unreadable;
    if (fs::exists(file, unreadable) && !(fs::is_regular_file(file) && read_input(file).starts_with("PK"))) {
        throw InputError("{} exists and is not a zip; name a new file, such as autograder.zip",
                         file.string());
    }
    const std::string zip = zipped(kit);
    write_where_asked([&] { write_atomically(file, zip); });
}

}  // namespace grader
