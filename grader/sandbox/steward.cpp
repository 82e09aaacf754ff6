#include "sandbox/steward.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <utility>

#include "sandbox/filter.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// A file or folder that is held open while it is judged and used, so that the test cannot swap it.
class Held {
public:
    explicit Held(const fs::path& path) : place_(open(path.c_str(), O_PATH | O_CLOEXEC)) {
        fstat(place_.get(), &facts_);
    }

    int descriptor() const { return place_.get(); }
    std::string path() const { return fmt::format("/proc/self/fd/{}", place_.get()); }
    bool is_file() const { return S_ISREG(facts_.st_mode); }
    bool is_folder() const { return S_ISDIR(facts_.st_mode); }
    uid_t owner() const { return facts_.st_uid; }
    bool has_one_name() const { return facts_.st_nlink == 1; }

    bool lies_within(const fs::path& folder) const {
        if (folder.empty() || (!is_file() && !is_folder())) return false;
        std::error_code unknown;
        return (fs::read_symlink(path(), unknown) / "").native().starts_with((folder / "").native());
    }

private:
    Descriptor place_;
    struct stat facts_{};
};

std::string text_in(const std::array<char, 256>& letters) {
    return {letters.begin(), std::ranges::find(letters, '\0')};
}

std::string in_words(int system_call) {
    const std::string name = name_of_system_call(system_call);
    if (name == "socket") return "use the network";
    if (name == "fork" || name == "vfork" || name == "execve") return "start another process";
    return "make the system call " + name;
}

int errno_if_failed(int result) { return result == 0 ? 0 : errno; }

int move_or_link(const Plea& plea, const Held& from, const Held& to) {
    const std::string name = text_in(plea.text);
    const std::string new_name = text_in(plea.new_name);
    if (contains(name + new_name, '/')) return EACCES;
    if (plea.kind == Plea::Kind::link)
        return errno_if_failed(linkat(from.descriptor(), name.c_str(), to.descriptor(), new_name.c_str(), 0));
    return errno_if_failed(renameat(from.descriptor(), name.c_str(), to.descriptor(), new_name.c_str()));
}

}  // namespace

void Steward::attend(std::function<void()> on_end) {
    ends_.theirs.close();
    on_end_ = std::move(on_end);
}

void Steward::drain() {
    if (!ends_.ours.is_open()) return;
    Plea plea;
    const ssize_t size = recv(descriptor(), &plea, sizeof plea, MSG_DONTWAIT);
    if (size == 0) ends_.ours.close();
    if (size != sizeof plea) return;
    if (plea.kind == Plea::Kind::refused) return note_refusal(text_in(plea.text));
    if (plea.kind == Plea::Kind::refused_call) return note_refusal(in_words(static_cast<int>(plea.number)));
    int answer = 0;
    if (plea.kind != Plea::Kind::test_is_over) {
        answer = grant(plea);
    } else if (const auto on_end = std::exchange(on_end_, {})) {
        on_end();
    }
    if (answer == EXDEV) note_refusal("change a file outside its folder");
    send(descriptor(), &answer, sizeof answer, MSG_DONTWAIT | MSG_NOSIGNAL);
}

std::vector<std::string> Steward::take_refusals() {
    drain();
    return std::exchange(refusals_, {});
}

void Steward::note_refusal(const std::string& what) {
    constexpr std::size_t most_refusals = 3;
    const std::string line = printable_line(what);
    if (refusals_.size() < most_refusals && !contains(refusals_, line)) refusals_.push_back(line);
}

int Steward::grant(const Plea& plea) const {
    const Held file(fmt::format("/proc/{}/fd/{}", plea.process, plea.file));
    // Without Landlock, a test may have given another user's file a second name in its folder.
    const bool is_borrowed = file.is_file() && !file.has_one_name() && file.owner() != Held(folder_).owner();
    if (!file.lies_within(folder_) || is_borrowed) return EXDEV;
    const std::string path = file.path();
    switch (plea.kind) {
        case Plea::Kind::change_mode:
            // A folder must stay open to the grader, which measures it and then removes it.
            return errno_if_failed(
                chmod(path.c_str(), (plea.number & 0777) | (file.is_folder() ? S_IRWXU : 0)));
        case Plea::Kind::change_times:
            return errno_if_failed(utimensat(AT_FDCWD, path.c_str(), plea.times.data(), 0));
        case Plea::Kind::rename:
        case Plea::Kind::link: {
            const Held new_folder(fmt::format("/proc/{}/fd/{}", plea.process, plea.new_folder));
            return new_folder.lies_within(folder_) ? move_or_link(plea, file, new_folder) : EXDEV;
        }
        default:
            return EINVAL;
    }
}

std::map<std::string, std::string> files_left_in(const fs::path& folder) {
    std::map<std::string, std::string> contents;
    std::error_code unreadable;
    fs::recursive_directory_iterator each(folder, fs::directory_options::skip_permission_denied, unreadable);
    for (; !unreadable && each != fs::recursive_directory_iterator(); each.increment(unreadable)) {
        const Held file(each->path());
        if (file.is_file() && file.lies_within(folder) && access(file.path().c_str(), R_OK) == 0)
            contents[each->path().lexically_relative(folder)] = read_file(file.path());
    }
    return contents;
}

}  // namespace grader
