#pragma once

#include "analysis/plugin/facts/written.h"

namespace grader {

/// Adds the uninitialised reads in a unit that compiled, and the matches of the search's patterns if there is
/// one. Then gives each sighting its owner, the warnings that were there already too.
void add_sightings(const Written& written, const std::optional<ClueSearch>& search,
                   std::vector<Sighting>& sightings);

}  // namespace grader
