#include "run/calls/transcripts.h"

#include "harness/codec.h"
#include "support/hash.h"

namespace grader {

void Transcript::add(const std::string& name, const std::string& arguments, const std::string& reply) {
    if (series.empty() || series.back().name != name) series.push_back({name});
    series.back().arguments.push_back(arguments);
    series.back().replies += reply;
}

std::string Transcripts::name_in_cache(const std::string& test) const {
    return prefix_ + "-" + Hash().add(test).hex();
}

std::optional<Transcript> Transcripts::recall(const std::string& test) const {
    const std::optional<std::string> stored = cache_.recall(name_in_cache(test));
    if (!stored) return std::nullopt;
    harness::Reader in(*stored);
    return Transcript{harness::decode<std::vector<CallSeries>>(in)};
}

void Transcripts::remember(const std::string& test, const Transcript& transcript) const {
    constexpr std::size_t most_bytes = 4 << 20;
    harness::Writer out;
    harness::encode(out, transcript.series);
    if (out.bytes().size() <= most_bytes) cache_.remember(name_in_cache(test), out.bytes());
}

}  // namespace grader
