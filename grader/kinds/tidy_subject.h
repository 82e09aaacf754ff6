#pragma once

#include <optional>

#include "compile/tidy/tidy.h"
#include "kinds/context.h"

namespace grader {

/// One student's work on a target, made ready for clang-tidy.
class TidySubject {
public:
    TidySubject(Context& context, Recipe recipe) : context_(context), recipe_(std::move(recipe)) {}
    virtual ~TidySubject() = default;

    virtual Tidied tidy(const TidySelection& selection) const {
        if (tidier(selection).is_needless_for(recipe_)) return {};
        const Tidied tidied = tidier(selection).as_they_stand(recipe_);
        const bool needs_a_build = !tidied.is_in_doubt && (tidied.error || tidied.may_have_more_to_see());
        return needs_a_build ? tidier(selection).once_built(recipe_) : tidied;
    }
    /// Why the question's code cannot be judged, whatever the checks.
    virtual std::optional<Refusal> refusal_of(const Question& /*question*/) const { return std::nullopt; }
    virtual bool answers_for(const Question& /*question*/, const Location& /*place*/) const { return true; }

protected:
    Tidier tidier(const TidySelection& selection) const {
        return {context_.builds(), context_.options().isolation, selection};
    }

    Context& context_;
    Recipe recipe_;
};

}  // namespace grader
