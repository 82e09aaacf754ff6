#pragma once

#include <gmock/gmock.h>

#include "intake/intake.h"
#include "intake/packing.h"

namespace grader {

/// Hands work in to an assignment that asks for shapes.h and Sums.h, and gives canvas.h.
class HandingIn : public testing::Test {
protected:
    Submission folder_of(const std::vector<Packed>& files) {
        lay_out(work, files);
        return take_in(work, assignment);
    }

    Submission file_of(const std::string& name, const std::string& bytes) {
        write_file(scratch.path() / name, bytes);
        return take_in(scratch.path() / name, assignment);
    }

    ScratchFolder scratch;
    fs::path work = scratch.path() / "work";
    Assignment assignment{.course = {.root = scratch.path() / "course"},
                          .id = "drawing",
                          .given = {"canvas.h"},
                          .parts = {{.id = "a",
                                     .questions = {{.id = "area", .files = {"shapes.h"}},
                                                   {.id = "sum", .files = {"Sums.h"}}}}}};
};

inline std::vector<std::string> keys_of(const Submission& submission) {
    std::vector<std::string> keys;
    for (const auto& file : submission.files) keys.push_back(file.first);
    return keys;
}

/// Each note's kind, with "!" after it if it asks for review.
inline std::vector<std::string> kinds_of(const Submission& submission) {
    std::vector<std::string> kinds;
    for (const Note& note : submission.notes) kinds.push_back(note.kind + (note.review ? "!" : ""));
    return kinds;
}

/// The notes as a person reads them.
inline std::vector<Note> without_digests(std::vector<Note> notes) {
    for (Note& note : notes) note.unmarked_digest.clear();
    return notes;
}

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

}  // namespace grader
