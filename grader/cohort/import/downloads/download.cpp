#include "cohort/import/downloads/download.h"

#include <algorithm>

#include "cohort/import/downloads/platforms.h"
#include "cohort/import/limits.h"
#include "intake/entries/contents.h"
#include "intake/entries/unpacker.h"
#include "intake/intake.h"
#include "support/errors.h"
#include "support/file_endings.h"
#include "support/hash.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

/// Empty if the item is nobody's work.
std::string id_of_plain_item(const Item& item, bool lone_files) {
    if (item.is_folder()) return item.name();
    if (item.file().kind == Entry::Kind::outside) return {};
    const std::string_view stem = without_archive_ending(item.name());
    if (stem != item.name() || item.file().kind == Entry::Kind::link) return std::string(stem);
    return (lone_files && is_c_or_cpp_file(item.name())) || is_archive_of_work(item.file())
               ? fs::path(item.name()).stem().string()
               : "";
}

/// The checkout that is all that a folder holds, or else the item itself.
Item checkout_within(const Item& item) {
    if (!item.is_folder() || item.is_checkout()) return item;
    try {
        const std::vector<Item> children = item.children();
        return children.size() == 1 && children.front().is_checkout() ? children.front() : item;
    } catch (const InputError&) {
        return item;  // That is said when its work is read.
    }
}

/// Whether over half of the checkouts have a tag that Classroom 50 made for a push.
bool most_have_classroom50_tags(const Download& download) {
    constexpr std::string_view tags = "refs/tags/submit/";
    const auto has_tag = [&](const Entry& file) {
        return file.path.starts_with(tags) ||
               (file.path == "packed-refs" && file.read().find(tags) != std::string::npos);
    };
    int lead = 0;
    for (const auto& [name, upload] : download.uploads) {
        if (!upload.is_checkout) continue;
        try {
            lead += std::ranges::any_of(upload.attempts.front().pieces.front().item.history_files(), has_tag)
                        ? 1
                        : -1;
        } catch (const Unreadable&) {
            continue;
        }
    }
    return lead > 0;
}

Download as_folders(const std::vector<Item>& items, bool lone_files) {
    Download download{.platform = "folders"};
    for (const Item& item : items) {
        const std::string id = id_of_plain_item(item, lone_files);
        if (id.empty()) {
            download.strays.push_back(item.name());
            continue;
        }
        Upload& upload = download.uploads[id];
        const Item piece = checkout_within(item);
        add_piece(upload, piece, item.is_folder() ? "" : item.name());
        // Beside an archive of the same name, a folder lies just as deep, so that neither wins unseen.
        std::vector<UploadedItem>& pieces = upload.attempts.front().pieces;
        for (UploadedItem& each : pieces) {
            if (pieces.size() > 1) each.name = each.item.name();
        }
        upload.is_checkout = pieces.size() == 1 && piece.is_checkout();
    }
    download.has_recorded_pushes = most_have_classroom50_tags(download);
    return download;
}

std::optional<Download> as_any_platform(const std::vector<Item>& items) {
    for (const auto read : {as_gradescope, as_moodle, as_blackboard, as_brightspace, as_canvas}) {
        if (std::optional<Download> download = read(items)) return download;
    }
    return std::nullopt;
}

/// Unpacking or zipping a class often wraps it in a folder. But a lone folder on disk may be a lone student.
std::optional<Download> unwrapped(const std::vector<Item>& items, bool lone_files, int levels) {
    if (std::ranges::count_if(items, &Item::is_folder) != 1 || levels == 0) return std::nullopt;
    Download outside = as_folders(items, lone_files);
    if (outside.uploads.size() != 1) return std::nullopt;
    const Item& wrapper = *std::ranges::find_if(items, &Item::is_folder);
    const std::vector<Item> inner = wrapper.children();
    std::optional<Download> download = as_any_platform(inner);
    if (!download && levels > 1 && !inner.empty()) {
        std::optional<Download> deeper = unwrapped(inner, lone_files, levels - 1);
        if (deeper && deeper->platform != "folders") download = std::move(deeper);
    }
    if (!download && wrapper.place_on_disk().empty()) {
        download = as_folders(inner, lone_files);
        if (download->uploads.size() <= download->strays.size()) return std::nullopt;
    }
    if (download)
        download->strays.insert(download->strays.end(), outside.strays.begin(), outside.strays.end());
    return download;
}

Download with_printable_names(Download download) {
    std::map<std::string, Upload> uploads;
    for (auto& [id, upload] : download.uploads) {
        for (std::string* text : {&upload.name, &upload.email, &upload.doubt}) *text = printable_line(*text);
        uploads[printable_line(id)] = std::move(upload);
    }
    download.uploads = std::move(uploads);
    for (std::string& stray : download.strays) stray = printable_line(stray);
    return download;
}

Download download_of(const std::vector<Item>& items, bool lone_files, const fs::path& path) {
    std::optional<Download> download = as_any_platform(items);
    if (!download) download = unwrapped(items, lone_files, 2);
    if (!download) download = as_folders(items, lone_files);
    if (download->uploads.empty() && !lone_files) {
        throw InputError(
            "{} holds no submissions. A class is a folder or archive for each student, or a download from "
            "Moodle, Canvas, Blackboard, Brightspace, Gradescope or Classroom 50. For one student's work, "
            "use grader check",
            path.string());
    }
    if (download->uploads.size() > class_limit::students) {
        throw InputError("{} holds the work of more than {} students, the most that one class may have",
                         path.string(), class_limit::students);
    }
    return with_printable_names(std::move(*download));
}

}  // namespace

bool may_hold_code(const Item& text_box) {
    try {
        return std::ranges::any_of(text_box.entries(text_box.name()), [](const Entry& entry) {
            const bool is_text = entry.path.ends_with(".txt") || entry.path.ends_with(".html");
            return is_text && (!entry.obstacle().empty() || contains(entry.read(), '{'));
        });
    } catch (const Unreadable&) {
        return true;
    }
}

std::string digest_of_item(const Item& item) {
    Hash hash;
    try {
        for (const Entry& entry : item.entries(item.name())) {
            if (!holds_no_work(entry.path)) hash.add(entry.digest());
        }
    } catch (const Unreadable& error) {
        hash.add(error.what());
    }
    return hash.hex();
}

std::vector<Entry> UploadAttempt::entries() const {
    std::vector<Entry> all;
    for (const UploadedItem& piece : pieces) {
        for (Entry& entry : piece.item.entries(piece.name)) {
            if (piece.item.is_folder() && !piece.name.empty()) entry.path.insert(0, piece.name + "/");
            all.push_back(std::move(entry));
        }
    }
    return all;
}

std::string UploadAttempt::digest() const {
    Hash hash;
    hash.add(typed_work);
    for (const UploadedItem& piece : pieces) hash.add(digest_of_item(piece.item));
    return hash.hex();
}

Download read_download(const fs::path& path, const fs::path& results) {
    std::vector<Item> items = Item::open(path).children();
    if (!results.empty() && is_within(results, path)) {
        if (is_within(path, results))
            throw InputError("the results need a folder of their own, not {}", path.string());
        std::erase_if(items, [&](const Item& item) {
            return item.is_folder() && is_within(results, item.place_on_disk());
        });
    }
    return download_of(items, /*lone_files=*/false, path);
}

Download read_class_of_code(const fs::path& path) {
    return download_of(Item::open(path).children(), /*lone_files=*/true, path);
}

}  // namespace grader
