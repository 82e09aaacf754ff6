#include "fuzz/checks.h"
#include "fuzz/checks/checking.h"
#include "intake/saved_as.h"
#include "support/encoding/encoding.h"

namespace grader {

void check_encodings(std::string_view input) {
    const Decoded got = decoded(input);
    require(is_well_formed(got.text), "decoded text is UTF-8", input);
    require(got.encoding != "Windows-1252" || line_feeds_in(got.text) == line_feeds_in(input),
            "no line moves", input);

    for (const NameEncoding older : {NameEncoding::windows_1252, NameEncoding::cp437}) {
        const std::string path = decoded_path(input, older);
        require(is_well_formed(path) && decoded_path(path) == path,
                "a decoded path is UTF-8, and stays as it is", input);
        require(std::ranges::count(path, '/') == std::ranges::count(input, '/'), "a path keeps its steps",
                input);
    }

    const std::string marked = "\ufeff#" + got.text;
    for (const char* form : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
        require(decoded(saved_as(form, marked)).text == "#" + got.text, "Unicode with a mark is read back",
                input);
}

}  // namespace grader
