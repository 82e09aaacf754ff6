#pragma once

#include <sys/socket.h>
#include <sys/types.h>

#include <functional>
#include <map>

#include "sandbox/channels.h"
#include "sandbox/plea.h"
#include "support/files.h"

namespace grader {

/// Attends one test while it runs. Landlock cannot confine a change to a file's mode or dates, nor on every
/// kernel a move between folders. So the test may make none, and the steward makes them for it, within its
/// own folder. It also hears what the sandbox has refused.
class Steward : public Channel {
public:
    /// With no folder, it changes nothing.
    explicit Steward(fs::path folder) : folder_(std::move(folder)) {}

    /// The test's end, which is to be its `steward_descriptor`.
    Descriptor& theirs() { return ends_.theirs; }
    /// Once the test has started. `on_end` is called at most once, while the test waits.
    void attend(std::function<void()> on_end = {});

    int descriptor() const override { return ends_.ours.get(); }
    void drain() override;

    /// A few of the things refused since the last take, each worded to follow "did not let it".
    std::vector<std::string> take_refusals();

private:
    void note_refusal(const std::string& what);
    /// Returns 0 or an errno.
    int grant(const Plea& plea) const;

    fs::path folder_;
    Ends ends_ = connected_sockets(SOCK_SEQPACKET);
    std::function<void()> on_end_;
    std::vector<std::string> refusals_;
};

/// The files that a test has left in its folder, by name. A link that leads out of the folder is as good as
/// absent, and so is a file that cannot be read.
std::map<std::string, std::string> files_left_in(const fs::path& folder);

}  // namespace grader
