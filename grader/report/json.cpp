#include "model/json.h"

#include "report/formats.h"

namespace grader {

std::string json_report(const Result& result, const ReportStyle& /*style*/) { return json_text(result); }

}  // namespace grader
