#include "course/markdown.h"

#include <memory>

#include "support/encoding/encoding.h"
#include "support/text.h"

namespace grader {

void walk_markdown(const std::string& markdown, const std::function<void(cmark_node*)>& visit) {
    const std::string plain = replaced(decoded(markdown).text, "\xC2\xA0", " ");
    const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(
        cmark_parse_document(plain.data(), plain.size(), CMARK_OPT_DEFAULT), cmark_node_free);
    const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(document.get()),
                                                                  cmark_iter_free);
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        if (cmark_iter_get_event_type(walk.get()) == CMARK_EVENT_ENTER)
            visit(cmark_iter_get_node(walk.get()));
    }
}

}  // namespace grader
