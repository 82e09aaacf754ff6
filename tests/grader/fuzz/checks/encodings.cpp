#include "fuzz/checks.h"
#include "fuzz/checks/checking.h"
#include "intake/saved_as.h"
#include "intake/text/source_encoding.h"
#include "support/encoding/encoding.h"

namespace grader {
namespace {

void require_sound_decoding(std::string_view bytes) {
    const Decoded got = decoded(bytes);
    require(is_well_formed(got.text), "decoded text is UTF-8", bytes);
    require(got.encoding.empty() == (got.text == bytes),
            "an encoding is named if, and only if, there is a change", bytes);
    require(!wide_encoding_of(bytes).empty() || line_feeds_in(got.text) == line_feeds_in(bytes),
            "no line moves", bytes);

    const std::string path = decoded_path(bytes);
    require(is_well_formed(path) && decoded_path(path) == path, "a decoded path is UTF-8, and stays as it is",
            bytes);
    require(std::ranges::count(path, '/') == std::ranges::count(bytes, '/'), "a path keeps its steps", bytes);

    const std::string marked = "\ufeff#" + got.text;
    for (const char* form : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
        require(decoded(saved_as(form, marked)).text == "#" + got.text, "Unicode with a mark is read back",
                bytes);
}

/// The words of each language that end in the byte of a backslash are among them.
void require_code_after_comment(const char* encoding, std::string_view input,
                                std::initializer_list<std::string_view> words) {
    std::string picks(input.substr(0, 8));
    for (char& pick : picks) pick = static_cast<char>(0x80 | (pick & 0x3f));
    const std::string source = "// " + spelled_out(picks, words) + "\nint x;";
    const std::string bytes = saved_as(encoding, source);
    const DecodedSource got = decoded_source(bytes);
    require(got.text.find("\\\n") == std::string::npos || !got.doubt.empty(),
            "no comment silently swallows a line", source);
}

}  // namespace

void check_encodings(std::string_view input) {
    require_sound_decoding(input);
    require_code_after_comment(
        "cp932", input, {"表", "能", "ソ", "十", "予", "の", "結果", "ー", "ﾃｽﾄ", "値", "x", " ", "。"});
    require_code_after_comment("cp950", input, {"許", "功", "蓋", "成", "的", "位置", "，", "x", " "});
    require_code_after_comment("cp936", input, {"錦", "乗", "診", "的", "结果", "這", "，", "x", " "});
}

}  // namespace grader
