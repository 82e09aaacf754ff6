#pragma once

#include "cohort/small_class.h"
#include "desk/desk.h"
#include "support/text.h"

namespace grader {

/// A marker at a desk, who asks of it what the browser would. Students are named by id.
class Sitting {
public:
    Sitting(const fs::path& folder, const std::string& marker, bool anonymous = false)
        : desk(LiveClass::open(folder, {}), {marker, anonymous}) {
        look();
    }

    Json get(const std::string& name, const std::map<std::string, std::string>& query = {}) {
        return Json::parse(desk.answer({false, name + ".json", query}).value_or("null"));
    }

    /// What has happened elsewhere since the last look, or the last action, has not been seen.
    void look() { queue = get("queue")["queue"]; }

    Json act(const std::string& name, const Json& action) {
        Json reply = Json::parse(desk.answer({true, name + ".json", {}, action.dump()}).value_or("null"));
        queue = reply["queue"];
        desk.finish();
        return reply;
    }

    Json student(const std::string& id) const {
        for (const Json& each : queue["students"]) {
            if (each["id"] == id) return each;
        }
        return {};
    }

    Json queued(const std::string& id, const std::string& subject) const {
        const Json found = student(id);
        for (const Json& each : found["items"]) {
            if (each["subject"] == subject) return each;
        }
        return {};
    }

    Json decide(const std::vector<std::string>& ids, const Json& ruling) {
        Json targets = Json::array();
        for (const std::string& id : ids) targets.push_back(student(id));
        return act("decide", {{"targets", targets}, {"rulings", Json::array({ruling})}});
    }

    void give(const std::string& id, const std::string& subject, const std::string& marks) {
        decide({id}, {{"subject", subject}, {"marks", marks}, {"reason", "Because"}});
    }

    void tick(const std::vector<std::string>& ids, const std::vector<std::string>& items) {
        decide(ids, {{"subject", "area.clarity"}, {"items", items}});
    }

    void comment(const std::string& id, int line, const std::string& text, bool for_staff = false,
                 const std::string& old = "") {
        act("comment", {{"targets", Json::array({student(id)})},
                        {"part", "a"},
                        {"file", "shapes.h"},
                        {"line", line},
                        {"text", text},
                        {"for_staff", for_staff},
                        {"id", old}});
    }

    void change_rubric(const Json& item) {
        act("rubric", {{"subject", "area.clarity"}, {"seen", queue["seen"]}, {"items", Json::array({item})}});
    }

    void undo() { act("undo", Json::object()); }

    Desk desk;
    Json queue;
};

class AtADesk : public SmallClass {
protected:
    /// Each student's status and total in the gradebook: "marked 9".
    Rows standings() const {
        Rows all;
        for (const std::string& row : rows()) {
            const std::vector<std::string> cells = lines_of(replaced(row + ",", ",", "\n"));
            all.push_back(cells[2] + " " + cells.back());
        }
        return all;
    }
};

}  // namespace grader
