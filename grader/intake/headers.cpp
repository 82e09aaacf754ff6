#include "intake/headers.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <set>
#include <span>

#include "intake/choice.h"
#include "intake/intake.h"
#include "support/includes.h"
#include "support/text.h"
#include "toolchain/layout/layout.h"

namespace grader {
namespace {

/// Whether a student's file under this name could stand in front of one of the toolchain's headers.
bool may_be_system_header(const std::string& name) {
    if (leads_outside(name)) return false;
    return last_step(name).find('.') == std::string_view::npos || name.starts_with("sys/") ||
           name.starts_with("bits/") || tool_layout().has_header(name);
}

bool is_safe_key(const std::string& key) {
    constexpr std::size_t longest_key = 200;
    return !last_step(key).empty() && key.size() <= longest_key && !leads_outside(key) &&
           printable_line(key) == key && key.find_first_of("\"<>") == std::string::npos;
}

class HeaderSearch {
public:
    HeaderSearch(const std::vector<Entry>& entries, const Assignment& assignment, Submission& submission)
        : entries_(entries),
          given_(assignment.given),
          reserved_(assignment.files()),
          submission_(submission) {
        reserved_.insert(reserved_.end(), given_.begin(), given_.end());
        for (const std::string& folder : assignment.include) search_path_.insert(folder + "/");
        for (const std::string& file : reserved_) search_path_.emplace(folder_part(file));
    }

    /// Returns the choices of headers.
    std::vector<Choice> run(const std::vector<Choice>& asked) {
        std::map<std::string, const Entry*> includers;
        for (const Choice& choice : asked) {
            if (!choice.wanted.verbatim) includers[choice.wanted.key] = choice.taken.entry;
        }
        for (const auto& [key, entry] : includers) remember(*entry, key);
        for (; !waiting_.empty(); waiting_.pop_front()) follow_includes(*waiting_.front());
        return choices_;
    }

private:
    void remember(const Entry& entry, const std::string& key) {
        keys_[&entry] = key;
        waiting_.push_back(&entry);
    }

    void follow_includes(const Entry& includer) {
        const std::string key = keys_.at(&includer);
        std::string& text = submission_.files.at(key).text;
        std::ptrdiff_t shift = 0;
        std::size_t followed = 0;
        for (const IncludeName& include : includes_in(text)) {
            if (++followed > 10 * intake_limit::headers) break;
            const std::string target = key_for(include, includer);
            const std::string from(include.angled ? "" : folder_part(key));
            if (target.empty() || include.guessed || leads_to(from, include.name, target) ||
                is_on_search_path(include.name, target))
                continue;
            const std::string path = fs::path(target).lexically_relative(from.empty() ? "." : from).string();
            text.replace(include.offset + shift, include.name.size(), path);
            shift += std::ssize(path) - std::ssize(include.name);
            const std::string message =
                fmt::format("{} includes {}, which was read as {}", key, include.name, path);
            submission_.notes.push_back({.kind = "include", .message = printable_line(message), .file = key});
        }
    }

    bool is_on_search_path(const std::string& name, const std::string& target) const {
        return contains(reserved_, target) &&
               std::ranges::any_of(search_path_,
                                   [&](const std::string& folder) { return leads_to(folder, name, target); });
    }

    /// A step back through a folder works only if that folder is there, so only leading ones count.
    static bool leads_to(const std::string& from, const std::string& name, const std::string& target) {
        const std::string plain = plain_path(name);
        return (name == plain || name == "./" + plain) && plain_path(from + plain) == target;
    }

    /// The key of the file that an #include means, which is taken in if it is new. Empty if there is none.
    std::string key_for(const IncludeName& include, const Entry& includer) {
        const std::string name = plain_path(include.name);
        if (include.angled && last_step(name).find('.') == std::string_view::npos) return {};
        if (std::string given = name_among(name, given_); !given.empty()) return given;

        std::vector<Candidate> candidates =
            at_path(plain_path(std::string(folder_part(includer.path)) + name));
        if ((candidates.empty() || include.angled) && may_be_system_header(name)) return {};
        if (candidates.empty()) {
            if (std::string asked = name_among(name, reserved_); !asked.empty()) return asked;
            candidates = anywhere(name, includer);
        }
        if (candidates.empty()) return {};
        if (const auto known = keys_.find(candidates.front().entry); known != keys_.end())
            return known->second;

        const std::string& includer_key = keys_.at(&includer);
        return take(candidates,
                    free_key(include.angled ? name : std::string(folder_part(includer_key)) + name),
                    includer_key);
    }

    std::string take(const std::vector<Candidate>& candidates, const std::string& key,
                     const std::string& includer_key) {
        keys_[candidates.front().entry] = "";
        if (keys_.size() > reserved_.size() + intake_limit::headers) {
            const Note note{.kind = "limit",
                            .message = fmt::format("more than the limit of {} headers are included",
                                                   intake_limit::headers),
                            .review = true};
            if (!contains(submission_.notes, note)) submission_.notes.push_back(note);
            return {};
        }
        const std::size_t notes_before = submission_.notes.size();
        if (std::optional<Choice> choice = take_best({.key = key}, candidates, submission_)) {
            keys_[candidates.front().entry] = key;
            remember(*choice->taken.entry, key);
            add_copies_beside(*choice);
            choices_.push_back(std::move(*choice));
            return key;
        }
        for (Note& note : std::span(submission_.notes).subspan(notes_before)) note.file = includer_key;
        return {};
    }

    /// A header that is found where its #include says may still have a later copy, such as "util (2).h".
    void add_copies_beside(Choice& choice) const {
        const Entry& taken = *choice.taken.entry;
        for (const Candidate& each : candidates_for(std::string(taken.name()), entries_, reserved_)) {
            if (each.entry != &taken && each.likeness == Likeness::respelled &&
                folder_part(each.entry->path) == folder_part(taken.path) &&
                std::ranges::count(choice.others, each.entry, &Candidate::entry) == 0)
                choice.others.push_back(each);
        }
    }

    /// The one of the course's `names` that `path` ends in, however it is spelled. Empty if there is none.
    static std::string name_among(const std::string& path, const std::vector<std::string>& names) {
        const FileName name(last_step(path));
        for (const Likeness likeness : {Likeness::exact, Likeness::respelled}) {
            for (const std::string& each : names) {
                if (("/" + each).ends_with("/" + path)) return each;
            }
            for (const std::string& each : names) {
                if (name.likeness_to(FileName(last_step(each))) == likeness) return each;
            }
        }
        return {};
    }

    std::vector<Candidate> at_path(const std::string& path) const {
        const std::string lower = lower_case(path);
        std::vector<Candidate> found;
        for (const Entry& entry : entries_) {
            if (entry.path == path) return {{&entry, Likeness::exact}};
            if (entry.path.size() == path.size() && lower_case(entry.path) == lower) {
                found.push_back({&entry, Likeness::respelled});
            }
        }
        return found;
    }

    /// For a header that a platform renamed or moved, or that the student's own build found by a search path.
    std::vector<Candidate> anywhere(const std::string& name, const Entry& includer) const {
        std::vector<Candidate> found = candidates_for(name, entries_, {});
        std::erase_if(found, [&](const Candidate& each) {
            const bool is_out_of_reach =
                each.entry->place == Entry::Place::passed_over && includer.place != Entry::Place::passed_over;
            return each.likeness == Likeness::near || each.entry == &includer || is_out_of_reach;
        });
        const auto narrow = [&](const auto& fits) {
            if (std::ranges::any_of(found, fits)) std::erase_if(found, std::not_fn(fits));
        };
        narrow([&](const Candidate& each) { return ("/" + each.entry->path).ends_with("/" + name); });
        narrow(
            [&](const Candidate& each) { return each.entry->path.starts_with(folder_part(includer.path)); });
        return found;
    }

    bool is_free(const std::string& key) const {
        const auto clashes = [&](const std::string& other) {
            return other == key || other.starts_with(key + "/") || key.starts_with(other + "/");
        };
        return is_safe_key(key) && !may_be_system_header(key) && std::ranges::none_of(reserved_, clashes) &&
               std::ranges::none_of(submission_.files, [&](const auto& file) { return clashes(file.first); });
    }

    std::string free_key(const std::string& path) const {
        if (is_free(plain_path(path))) return plain_path(path);
        std::string name(last_step(path));
        if (is_free(name)) return name;
        if (!is_safe_key(name) || name.size() > 100) name = "header";
        if (name.find('.') == std::string::npos) name += ".h";
        for (int number = 1;; ++number) {
            if (std::string key = fmt::format("own{}/{}", number, name); is_free(key)) return key;
        }
    }

    const std::vector<Entry>& entries_;
    const std::vector<std::string>& given_;
    std::vector<std::string> reserved_;
    std::set<std::string> search_path_ = {""};  ///< The folders in which the compiler looks.
    Submission& submission_;
    std::map<const Entry*, std::string> keys_;  ///< Empty for one that could not be taken.
    std::deque<const Entry*> waiting_;
    std::vector<Choice> choices_;
};

}  // namespace

void add_own_headers(std::vector<Choice>& choices, const std::vector<Entry>& entries,
                     const Assignment& assignment, Submission& submission) {
    const std::vector<Choice> headers = HeaderSearch(entries, assignment, submission).run(choices);
    choices.insert(choices.end(), headers.begin(), headers.end());
}

std::vector<std::string> files_used_by(const Submission& submission, const std::string& file) {
    std::vector<std::string> used = {file};
    for (std::size_t next = 0; next < used.size(); ++next) {
        const auto source = submission.files.find(used[next]);
        if (source == submission.files.end()) continue;
        for (const IncludeName& include : includes_in(source->second.text)) {
            const std::string beside = plain_path(std::string(folder_part(source->first)) + include.name);
            const std::string ending = "/" + plain_path(include.name);
            for (const auto& [key, text] : submission.files) {
                if ((key == beside || ("/" + key).ends_with(ending)) && !contains(used, key))
                    used.push_back(key);
            }
        }
    }
    return used;
}

}  // namespace grader
