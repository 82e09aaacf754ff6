#include "compile/preamble.h"

#include "support/includes.h"

namespace grader {

const Words& headers_in_prelude() {
    static const Words headers = [] {
        Words names;
        for (const IncludeName& include : includes_in(read_file(Toolchain::find().prelude))) {
            if (include.angled) names.push_back(include.name);
        }
        return names;
    }();
    return headers;
}

}  // namespace grader
