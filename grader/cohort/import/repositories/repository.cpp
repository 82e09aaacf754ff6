#include "cohort/import/repositories/repository.h"

#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "intake/entries/unpacker.h"
#include "intake/intake.h"
#include "sandbox/process.h"
#include "support/encoding/encoding.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr Budget budget_of_git{.cpu_seconds = 30, .memory_mb = 1024};
constexpr std::size_t longest_listing = 2'000'000;  // More than this may have lost its middle.

Instant instant_in(std::istream& fields) {
    constexpr std::int64_t year_9000 = 221'845'392'000;
    std::string digits;
    std::getline(fields, digits, ' ');
    return Instant(std::chrono::seconds(std::clamp<std::int64_t>(std::atoll(digits.c_str()), 0, year_9000)));
}

}  // namespace

Repository::Repository(const Item& checkout) {
    for (const char* folder : {"objects", "refs"}) fs::create_directory(folder_.path() / folder);
    for (const Entry& file : checkout.history_files()) {
        const fs::path copy = folder_.path() / file.path;
        if (file.path.starts_with("objects/") && !file.content.spool) {
            fs::create_directories(copy.parent_path());
            fs::create_symlink(fs::absolute(file.content.file), copy);
        } else {
            write_file(copy, file.read());
        }
    }
    if (git({"rev-list", "--max-count=1", "--all"}).empty()) return;
    for (const std::string& line : lines_of(git({"show-ref", "--head", "--dereference"}))) {
        // An annotated tag is followed by a second line, with its commit.
        const std::size_t space = line.find(' ');
        refs_[replaced(line.substr(space + 1), "^{}", "")] = line.substr(0, space);
    }
}

std::vector<Commit> Repository::commits() const {
    if (refs_.empty()) return {};
    std::vector<std::string> arguments = {"log",        "--topo-order", "--format=%H %at %ct %P",
                                          "--branches", "--remotes",    "--tags"};
    if (refs_.contains("HEAD")) arguments.emplace_back("HEAD");
    std::map<std::string, std::string> names;
    for (const auto& [name, id] : refs_) {
        if (!name.ends_with("HEAD")) names.emplace(id, name.substr(name.find('/', name.find('/') + 1) + 1));
    }
    std::vector<Commit> commits;
    for (const std::string& line : lines_of(git(arguments))) {
        std::istringstream fields(line);
        Commit& commit = commits.emplace_back();
        std::getline(fields, commit.id, ' ');
        commit.authored = instant_in(fields);
        commit.committed = instant_in(fields);
        for (std::string parent; fields >> parent;) commit.parents.push_back(parent);
        if (names.contains(commit.id)) commit.branch = printable_line(names.at(commit.id));
    }
    return commits;
}

std::vector<Repository::TreeItem> Repository::tree_of(const Commit& commit) const {
    std::vector<TreeItem> items;
    std::istringstream listing(git({"ls-tree", "-r", "-z", "--long", commit.id}));
    for (std::string line; std::getline(listing, line, '\0');) {
        TreeItem item{.entry = {.path = plain_path(decoded_path(line.substr(line.find('\t') + 1)))}};
        std::string mode;
        std::string type;
        std::istringstream(line) >> mode >> type >> item.object >> item.entry.content.size;
        if (mode == "120000") item.entry.kind = Entry::Kind::link;
        if (type == "commit") item.entry.kind = Entry::Kind::submodule;
        if (leads_outside(item.entry.path)) item.entry.kind = Entry::Kind::outside;
        if (item.entry.kind != Entry::Kind::file) item.entry.content.size = 0;
        if (!holds_no_work(item.entry.path)) items.push_back(std::move(item));
    }
    return items;
}

std::vector<Entry> Repository::files_of(const Commit& commit) const {
    const auto spool = std::make_shared<const Descriptor>(nameless_file());
    std::vector<Entry> entries;
    std::string objects;
    std::uint64_t size = 0;
    for (auto& [entry, object] : tree_of(commit)) {
        if (entry.kind == Entry::Kind::file) {
            // Git puts a line with the object's name before its bytes, and a line feed after them.
            entry.content.spool = spool;
            entry.content.offset = size + object.size() + 1;
            size = entry.content.offset + entry.content.size + 1;
            objects += object + "\n";
        }
        if (std::max(size, entry.content.size) > intake_limit::unpacked_bytes)
            throw Unreadable("the commit {} holds more than the limit of {} MB", commit.short_id(),
                             intake_limit::unpacked_bytes / intake_limit::megabyte);
        entries.push_back(std::move(entry));
    }
    git({"cat-file", "--batch=%(objectname)"}, objects, spool->get());
    if (std::cmp_not_equal(lseek(spool->get(), 0, SEEK_END), size))
        throw Unreadable("some files of the commit {} are missing", commit.short_id());
    return entries;
}

std::vector<Entry> Repository::submodules_of(const Commit& commit) const {
    std::vector<Entry> submodules;
    for (TreeItem& item : tree_of(commit)) {
        if (item.entry.kind == Entry::Kind::submodule) submodules.push_back(std::move(item.entry));
    }
    return submodules;
}

std::set<std::string> Repository::paths_new_in(const Commit& commit, const Commit* other) const {
    std::vector<std::string> arguments = {"rev-list", "--objects", commit.id};
    if (other != nullptr) arguments.push_back("^" + other->id);
    std::set<std::string> objects;
    for (const std::string& line : lines_of(git(arguments))) objects.insert(line.substr(0, line.find(' ')));
    std::set<std::string> paths;
    for (const TreeItem& item : tree_of(commit)) {
        if (objects.contains(item.object)) paths.insert(item.entry.path);
    }
    return paths;
}

std::string Repository::git(const std::vector<std::string>& arguments, std::string_view input,
                            int output) const {
    static const fs::path program = on_users_path("git");
    if (program.empty()) throw Fault("the work is in git repositories, and git is not installed");
    Launch launch{.command = {program, "--bare", "--no-replace-objects"},
                  .environment = {"GIT_CONFIG_NOSYSTEM=1", "GIT_DIR=" + folder_.path().string()},
                  .folder = folder_.path()};
    launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
    const auto start = [&](std::vector<int> descriptors) {
        if (output >= 0) {
            lseek(output, 0, SEEK_SET);
            descriptors[STDOUT_FILENO] = output;
        }
        return Process(launch, descriptors);
    };
    const Finished finished = run("git", start, budget_of_git, input);
    if (finished.overrun != Overrun::none || finished.output.size() > longest_listing)
        throw Unreadable("it is too large");
    if (finished.succeeded()) return finished.output;
    const std::string errors = replaced(finished.errors, folder_.path().string(), ".git");
    throw Unreadable("git says '{}'", printable_line(clipped(errors.substr(0, errors.find('\n')), 200)));
}

}  // namespace grader
