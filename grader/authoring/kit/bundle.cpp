#include "authoring/kit/bundle.h"

#include <algorithm>

#include "support/errors.h"
#include "support/hash.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

void check_address(const std::string& url) {
    const auto is_plain = [](char letter) {
        return letter > ' ' && letter < 127 && !contains(std::string_view("'\"`$\\<>"), letter);
    };
    const bool has_scheme =
        url.starts_with("https://") || url.starts_with("http://") || url.starts_with("file:///");
    if (!has_scheme || !std::ranges::all_of(url, is_plain))
        throw InputError(
            "--grader-url must be an https://, http:// or file:/// address, with spaces, quotes and dollar "
            "signs percent-encoded: {}",
            url);
    if (url.substr(0, url.find('?')).ends_with(".deb"))
        throw InputError("--grader-url must be that of the bundle; a kit installs no Debian package");
}

std::string digest_of_bundle(const fs::path& archive) {
    const std::string bytes = read_input(archive);
    if (!bytes.starts_with("\x1f\x8b"))
        throw InputError("{} is not a bundle of the grader", archive.string());
    return sha256_of(bytes);
}

/// Empty unless this grader came in a bundle.
std::string digest_of_own_files() {
    const fs::path file = share_folder() / "bundle-digest";
    return fs::exists(file) ? trimmed(read_file(file)) : "";
}

}  // namespace

BundleSource pinned_bundle(BundleSource given) {
    std::string& digest = given.digest = lower_case(given.digest);
    if (!digest.empty() &&
        (digest.size() != 64 || digest.find_first_not_of("0123456789abcdef") != digest.npos))
        throw InputError("--grader-digest must be the 64 hexadecimal digits of the bundle's .sha256 file");
    if (!digest.empty() && given.url.empty()) throw InputError("--grader-digest needs a --grader-url");
    if (!given.url.empty()) check_address(given.url);

    fs::path archive = given.package;
    if (archive.empty() && digest.empty() && given.url.starts_with("file://")) {
        std::error_code unreadable;
        const fs::path local = given.url.substr(std::string_view("file://").size());
        if (fs::is_regular_file(local, unreadable)) archive = local;
    }
    if (!archive.empty()) {
        const std::string found = digest_of_bundle(archive);
        if (!digest.empty() && digest != found)
            throw InputError("{} does not have the digest of --grader-digest", archive.string());
        digest = found;
    }
    if (digest.empty() && !given.url.empty()) given.contents = digest_of_own_files();
    return given;
}

std::string how_to_host(const BundleSource& bundle) {
    if (bundle.url.empty()) {
        return fmt::format(
            "To have it fetch the grader:\n"
            "  1. Take the bundle, grader-VERSION-linux-x86_64.tar.gz: {}.\n"
            "  2. Put it where anyone can download it without logging in, such as your web page, or a "
            "release "
            "of a public repository.\n"
            "  3. Run this command again, and add: --grader-url LINK --grader-package FILE\n",
            digest_of_own_files().empty() ? "scripts/bundle makes it" : "this grader was unpacked from it");
    }
    const std::string fetches =
        fmt::format("It fetches the grader from {}, which must work without logging in.\n", bundle.url);
    if (!bundle.digest.empty())
        return fetches + "It accepts only the bundle with the digest " + bundle.digest + ".\n";
    if (!bundle.contents.empty())
        return fetches +
               "It accepts only the bundle that this grader was unpacked from, so host that file.\n";
    return fetches + "It runs whatever is there. To pin it to one bundle, add --grader-package FILE.\n";
}

}  // namespace grader
