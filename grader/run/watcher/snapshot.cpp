#include "run/watcher/snapshot.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

namespace grader {
namespace {

using Form = MappedType::Form;

constexpr std::int64_t most_cells = 24;
constexpr std::int64_t most_inner_cells = 8;
constexpr std::int64_t longest_string = 80;
constexpr std::size_t most_fields = 8;
constexpr std::size_t most_nodes = 12;

std::string escaped(char letter) {
    if (letter == '\n') return "\\n";
    if (letter == '\t') return "\\t";
    if (letter == '\r') return "\\r";
    return letter == '\0' ? "\\0" : std::string(1, letter);
}

std::string in_quotes(std::string_view letters) {
    std::string text = "\"";
    for (const char letter : letters.substr(0, longest_string)) text += escaped(letter);
    return text + (std::ssize(letters) > longest_string ? "…\"" : "\"");
}

/// Empty unless there is a terminator within so many bytes, with no unset byte before it.
std::string c_string_at(Bytes at, std::int64_t most) {
    const std::string_view bytes(at, readable_bytes(at, most));
    const std::size_t end = bytes.find('\0');
    if (end == std::string::npos || bytes.find("\xaa\xaa") < end || bytes.find("\xbe\xbe") < end) return "";
    return in_quotes(bytes.substr(0, end));
}

std::string whole_number_in(const Object& object) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, object.at, object.size);
    const auto spare = static_cast<int>(64 - 8 * object.size);
    const std::int64_t value = object.form() == Form::whole
                                   ? static_cast<std::int64_t>(bits << spare) >> spare
                                   : static_cast<std::int64_t>(bits);
    const auto named = std::ranges::find(object.type().fields, value, &MappedField::offset);
    if (named != object.type().fields.end()) return named->name;
    return object.form() == Form::whole ? std::to_string(value) : std::to_string(bits);
}

std::string real_number_in(const Object& object) {
    std::array<char, 40> text{};
    if (object.size == sizeof(float)) {
        std::snprintf(text.data(), text.size(), "%.7g", read_as<float>(object.at));
    } else if (object.size == sizeof(double)) {
        std::snprintf(text.data(), text.size(), "%.12g", read_as<double>(object.at));
    } else {
        std::snprintf(text.data(), text.size(), "%.12Lg", read_as<long double>(object.at));
    }
    return text.data();
}

std::string string_in(const Object& object) {
    const auto* letters = read_as<Bytes>(object.at);
    const auto size = read_as<std::int64_t>(object.at + sizeof(Bytes));
    if (size < 0 || !is_readable(letters, std::min(size, longest_string) + 1)) return unset_text;
    return in_quotes({letters, static_cast<std::size_t>(std::min(size, longest_string + 1))});
}

/// Empty if it is not one value that is no pointer.
std::string single_value_in(const Object& object) {
    const Form form = object.form();
    if (form == Form::string) return string_in(object);
    if (form == Form::array && object.element_type().form == Form::character)
        return c_string_at(object.at, object.size);
    if (form == Form::opaque || form > Form::real) return "";
    if (holds_fill(object.at, std::min<std::int64_t>(object.size, 8), form == Form::real)) return unset_text;
    if (form == Form::boolean) return *object.at != 0 ? "true" : "false";
    if (form == Form::real) return real_number_in(object);
    if (form != Form::character) return whole_number_in(object);
    const bool has_a_look = (*object.at >= ' ' && *object.at <= '~') || escaped(*object.at).size() > 1;
    return has_a_look ? "'" + escaped(*object.at) + "'"
                      : std::to_string(static_cast<signed char>(*object.at));
}

/// ".next", for a pointer into a record. Empty if no field starts there.
std::string field_at(const Object& record, Bytes at) {
    const auto field = std::ranges::find(record.type().fields, at - record.at, &MappedField::offset);
    return record.form() == Form::record && field != record.type().fields.end() ? "." + field->name : "";
}

}  // namespace

void Snapshots::add(const Object& variable, HeldVariable described) {
    const Object object = variable.referred();
    if (object.form() == Form::opaque || !is_readable(object.at, object.size)) return;
    described.name = variable.name;
    described.value = held_in(object);
    // A container has no state to show before it is made, or once it is destroyed.
    const bool is_container =
        object.form() == Form::string || (object.is_sequence() && object.form() != Form::array);
    if (is_container && described.value == Held{.parts = {{.text = unset_text}}}) return;
    variables_.push_back(std::move(described));
}

std::string Snapshots::text_of(const Object& given, int depth) {
    constexpr int deepest = 3;
    const Object object = given.referred();
    if (object.form() == Form::opaque || depth == deepest || !is_readable(object.at, object.size)) return "…";
    if (std::string text = single_value_in(object); !text.empty()) return text;
    if (object.form() == Form::pointer) {
        const HeldPart part = pointer_part(object);
        return part.target == 0 ? part.text : "#" + std::to_string(part.target) + part.text;
    }
    Elements inner = object.is_sequence() ? elements_of(object, most_inner_cells) : Elements();
    if (!inner.is_whole) return unset_text;
    for (const MappedField& field : object.type().fields) {
        if (inner.first.size() < most_fields)
            inner.first.push_back(object.other(field.type, object.at + field.offset));
    }
    std::string text;
    for (const Object& each : inner.first) text += (text.empty() ? "" : ", ") + text_of(each, depth + 1);
    return "{" + text + (inner.count > std::ssize(inner.first) ? ", …}" : "}");
}

HeldPart Snapshots::pointer_part(const Object& pointer) {
    const auto* target = read_as<Bytes>(pointer.at);
    const MappedType& element = pointer.element_type();
    const auto saying = [&](std::string text) { return HeldPart{pointer.name, std::move(text)}; };
    if (target == nullptr) return saying("null");
    if (holds_fill(pointer.at, pointer.size, /*is_real=*/false)) return saying(unset_text);
    if (element.form == Form::opaque || element.size == 0) return saying("a pointer");
    if (!is_readable(target, element.size)) {
        if (is_freed(target)) return saying(freed_text);
        return saying(is_readable(target - element.size, element.size) ? "just past the end"
                                                                       : "no valid place");
    }
    constexpr std::int64_t searched_for_terminator = 4096;
    if (const std::string text =
            element.form == Form::character ? c_string_at(target, searched_for_terminator) : "";
        !text.empty())
        return saying(text);
    if (const std::string name = name_of_(target); !name.empty()) return saying("&" + name);
    const HeapBlock block = block_around(target);
    if (const auto known = nodes_.find(block.start);
        known != nodes_.end() && known->second.object.size != element.size) {
        Node& whole = known->second;
        if (!std::exchange(whole.is_in_sight, true)) waiting_.push_back(&whole);
        return {pointer.name, field_at(whole.object, target), whole.number};
    }
    if (block.start == nullptr || (target - block.start) % element.size != 0 ||
        block.size % element.size != 0)
        return saying(element.form <= Form::real
                          ? "→ " + text_of(pointer.other(pointer.type().element, target))
                          : "a pointer");
    Node& node = nodes_[block.start];
    if (node.number == 0)
        node = {.number = ++nodes_seen_,
                .object = pointer.other(pointer.type().element, block.start),
                .count = block.size / element.size};
    if (!std::exchange(node.is_in_sight, true)) waiting_.push_back(&node);
    const std::int64_t index = (target - block.start) / element.size;
    return {pointer.name, index == 0 ? "" : " + " + std::to_string(index), node.number};
}

/// A record within a record is spread out, so that its pointers can be drawn too.
void Snapshots::add_parts(const Object& object, std::vector<HeldPart>& parts) {
    if (object.form() == Form::pointer) return parts.push_back(pointer_part(object));
    if (object.form() != Form::record) return parts.push_back({object.name, text_of(object)});
    for (const MappedField& field : object.type().fields) {
        const Object inner = object.other(field.type, object.at + field.offset,
                                          object.name.empty() ? field.name : object.name + "." + field.name);
        if (parts.size() < most_fields && inner.form() != Form::opaque) add_parts(inner, parts);
    }
}

Held Snapshots::sequence_of(const Elements& elements) {
    if (!elements.is_whole) return {.parts = {{.text = unset_text}}};
    Held held{.shape = Held::Shape::sequence, .count = elements.count};
    for (const Object& each : elements.first)
        held.parts.push_back(each.form() == Form::pointer ? pointer_part(each)
                                                          : HeldPart{.text = text_of(each, 1)});
    const auto is_unset = [&](std::size_t from_end) {
        return held.parts[held.parts.size() - from_end].text == unset_text;
    };
    while (elements.count > most_inner_cells && held.parts.size() > 1 && is_unset(1) && is_unset(2))
        held.parts.pop_back();
    return held;
}

Held Snapshots::held_in(const Object& object) {
    if (object.is_sequence() && single_value_in(object).empty())
        return sequence_of(elements_of(object, most_cells));
    Object nameless = object;
    nameless.name.clear();
    Held held{.shape = object.form() == Form::record ? Held::Shape::record : Held::Shape::single};
    if (object.form() == Form::array) held.count = object.size;
    add_parts(nameless, held.parts);
    return held;
}

Held Snapshots::held_in(const Node& node) {
    if (node.count == 1) return held_in(node.object);
    Elements elements{.count = node.count};
    for (std::int64_t index = 0; index < std::min(node.count, most_cells); ++index)
        elements.first.push_back(
            node.object.other(node.object.type_number, node.object.at + index * node.object.size));
    return sequence_of(elements);
}

std::vector<HeldVariable> Snapshots::take(bool may_lose) {
    constexpr std::size_t most_followed = 200;
    std::vector<HeldVariable> nodes;
    for (; !waiting_.empty() && nodes.size() < most_followed; waiting_.pop_front())
        nodes.push_back({.value = held_in(*waiting_.front()), .node = waiting_.front()->number});
    const bool has_seen_all = waiting_.empty();
    nodes.resize(std::min(nodes.size(), most_nodes));
    std::erase_if(nodes_, [](const auto& each) {
        const HeapBlock block = block_around(each.first);
        return block.start != each.first || block.size != each.second.count * each.second.object.size;
    });
    std::vector<const Node*> lost;
    for (auto& [start, node] : nodes_) {
        node.is_lost = has_seen_all && !node.is_in_sight && (node.is_lost || (node.was_in_sight && may_lose));
        node.was_in_sight = node.is_in_sight;
        if (node.is_lost && nodes.size() + lost.size() < most_nodes) lost.push_back(&node);
    }
    for (const Node* node : lost)
        nodes.push_back({.value = held_in(*node), .node = node->number, .is_lost = true});
    waiting_.clear();
    for (auto& [start, node] : nodes_) node.is_in_sight = false;
    std::ranges::sort(nodes, {}, &HeldVariable::node);
    variables_.insert(variables_.end(), nodes.begin(), nodes.end());
    return std::exchange(variables_, {});
}

}  // namespace grader
