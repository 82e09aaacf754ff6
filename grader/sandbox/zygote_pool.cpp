#include "sandbox/zygote_pool.h"

namespace grader {
namespace {

/// A zygote forks for one at a time, so more would wait for one another.
constexpr long most_users = 4;

std::string identity_of_files_in(const std::vector<std::string>& command) {
    std::string identities;
    for (const std::string& word : command) {
        if (word.starts_with('/') && !fs::is_directory(word)) identities += identity_of(word) + "\n";
    }
    return identities;
}

}  // namespace

std::shared_ptr<Zygote> ZygotePool::lease(const Launch& launch) {
    const std::string files = identity_of_files_in(launch.command);
    const std::scoped_lock lock(mutex_);
    std::erase_if(kept_, [&](const Kept& kept) {
        return kept.command == launch.command && (kept.files != files || kept.zygote->has_gone());
    });
    for (const Kept& kept : kept_) {
        const long users = kept.zygote.use_count() - 1;
        if (kept.command == launch.command && kept.environment == launch.environment && users < most_users)
            return kept.zygote;
    }
    return kept_
        .emplace_back(Kept{launch.command, launch.environment, files, std::make_shared<Zygote>(launch)})
        .zygote;
}

}  // namespace grader
