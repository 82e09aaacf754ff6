#include "harness/reply.h"

#include "harness/wire.h"

namespace harness {

std::string encode_reply(const Reply& reply) {
    Writer out;
    out.number(static_cast<std::int64_t>(reply.kind));
    out.text(reply.value);
    out.text(reply.type);
    out.text(reply.base);
    return out.bytes();
}

Reply decode_reply(std::string_view bytes) {
    Reader in(bytes);
    const std::int64_t kind = in.number();
    if (kind < 0 || kind > static_cast<std::int64_t>(Reply::Kind::ended)) throw Garbled();
    Reply reply{static_cast<Reply::Kind>(kind), in.text(), in.text(), in.text()};
    if (!in.at_end()) throw Garbled();
    return reply;
}

}  // namespace harness
