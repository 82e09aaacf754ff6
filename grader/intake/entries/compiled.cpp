#include "intake/entries/compiled.h"

#include <algorithm>
#include <array>

#include "support/files.h"
#include "support/text.h"

namespace grader {

bool is_compiled(std::string_view name, std::string_view bytes) {
    if (bytes.starts_with("\177ELF") || bytes.starts_with("!<arch>\n") || bytes.starts_with("!<thin>\n"))
        return true;
    // Text may start with the letters below, or be a model that ends in .obj.
    if (!contains(bytes, '\0')) return false;
    constexpr auto signatures = std::to_array<std::string_view>({
        "\xCF\xFA\xED\xFE", "\xCE\xFA\xED\xFE", "\xCA\xFE\xBA\xBE",  // Mach-O
        "MZ",                                                        // Windows
        "CPCH", "gpch",                                              // Precompiled headers
        "BC\xC0\xDE", "\xDE\xC0\x17\x0B",                            // LLVM's bitcode
    });
    constexpr auto endings = std::to_array<std::string_view>(
        {".o", ".obj", ".pch", ".gch", ".gcm", ".ifc", ".pdb", ".ilk", ".idb", ".wasm", ".pyc"});
    const std::string ending = lower_case(fs::path(name).extension().string());
    return contains(endings, ending) ||
           std::ranges::any_of(signatures, [&](std::string_view start) { return bytes.starts_with(start); });
}

}  // namespace grader
