#include "run/watcher/objects.h"

#include <algorithm>

namespace grader {
namespace {

using Form = MappedType::Form;

constexpr std::int64_t word = sizeof(void*);
constexpr std::int64_t implausible_count = 1 << 30;

/// Null if it cannot be read.
Bytes word_at(Bytes start, int index) {
    return is_readable(start + index * word, word) ? read_as<Bytes>(start + index * word) : nullptr;
}

class ElementFinder {
public:
    ElementFinder(const Object& sequence, std::int64_t most) : sequence_(sequence), most_(most) {}

    Elements find() {
        Bytes at = sequence_.at;
        if (size_ == 0) return {.is_whole = false};
        if (sequence_.form() == Form::array) add_run(at, sequence_.size / size_);
        if (sequence_.form() == Form::vector)
            add_run(word_at(at, 0), (word_at(at, 1) - word_at(at, 0)) / size_);
        if (sequence_.form() == Form::deque) add_deque(at);
        if (sequence_.form() == Form::list) add_list(at);
        if (sequence_.form() == Form::tree) {
            found_.count = read_as<std::int64_t>(at + 5 * word);
            add_tree(word_at(at, 2), 0);
        }
        const bool is_filled =
            sequence_.form() != Form::array && holds_fill(at + 2 * word, word, /*is_real=*/false);
        found_.is_whole = !is_filled && found_.count < implausible_count &&
                          std::ssize(found_.first) == std::min(found_.count, most_);
        return found_;
    }

private:
    bool add(Bytes at) {
        if (std::ssize(found_.first) >= most_ || !is_readable(at, size_)) return false;
        found_.first.push_back(sequence_.other(sequence_.type().element, at));
        return true;
    }

    void add_run(Bytes start, std::int64_t count) {
        found_.count += count;
        for (std::int64_t index = 0; index < count && add(start + index * size_); ++index) continue;
    }

    /// Each end of a deque is four words: an element, the two ends of its block, and that block's place in a
    /// list.
    void add_deque(Bytes at) {
        const std::int64_t block_bytes = word_at(at, 4) - word_at(at, 3);
        Bytes block = word_at(at, 5);
        Bytes start = word_at(at, 2);
        for (; block != word_at(at, 9) && word_at(block, 0) != nullptr; start = word_at(block, 0)) {
            add_run(start, (word_at(block, 0) + block_bytes - start) / size_);
            block += word;
        }
        add_run(start, (word_at(at, 6) - start) / size_);
    }

    void add_list(Bytes at) {
        found_.count = read_as<std::int64_t>(at + 2 * word);
        for (Bytes node = word_at(at, 0); node != at && add(node + 2 * word);) node = word_at(node, 0);
    }

    /// A node is its colour, its parent and its two children, and then the element.
    void add_tree(Bytes node, int depth) {
        constexpr int deepest = 64;
        if (!is_readable(node, 4 * word) || depth == deepest || std::ssize(found_.first) >= most_) return;
        add_tree(word_at(node, 2), depth + 1);
        if (add(node + 4 * word)) add_tree(word_at(node, 3), depth + 1);
    }

    const Object& sequence_;
    std::int64_t most_;
    std::int64_t size_ = sequence_.element_type().size;
    Elements found_;
};

std::string name_inside(const Object& object, Bytes at, std::int64_t size);

std::string name_in_run(const Object& sequence, Bytes start, Bytes end, Bytes at, std::int64_t size) {
    const std::int64_t each = sequence.element_type().size;
    if (each == 0 || at < start || at >= end) return "";
    const std::int64_t index = (at - start) / each;
    return name_inside(sequence.other(sequence.type().element, start + index * each,
                                      sequence.name + "[" + std::to_string(index) + "]"),
                       at, size);
}

std::string name_inside(const Object& object, Bytes at, std::int64_t size) {
    if (object.form() == Form::vector)
        return name_in_run(object, word_at(object.at, 0), word_at(object.at, 1), at, size);
    if (at < object.at || at >= object.at + object.size) return "";
    if (object.form() == Form::array)
        return name_in_run(object, object.at, object.at + object.size, at, size);
    if (size == 0 && at == object.at) return object.name;
    if (object.form() != Form::record) {
        const bool is_single = object.form() != Form::opaque && object.form() <= Form::pointer;
        return is_single && at == object.at && size == object.size ? object.name : "";
    }
    for (const MappedField& field : object.type().fields) {
        const std::string start =
            object.name.starts_with('*') ? object.name.substr(1) + "->" : object.name + ".";
        const std::string name =
            name_inside(object.other(field.type, object.at + field.offset, start + field.name), at, size);
        if (!name.empty()) return name;
    }
    return "";
}

}  // namespace

Object Object::referred() const {
    if (form() != Form::reference || !is_readable(at, word)) return *this;
    return other(type().element, read_as<Bytes>(at), name);
}

Elements elements_of(const Object& sequence, std::int64_t most) {
    return ElementFinder(sequence, most).find();
}

std::string name_within(const Object& variable, Bytes at, std::int64_t size) {
    const Object object = variable.referred();
    if (!is_readable(object.at, 1)) return "";
    const std::string name = name_inside(object, at, size);
    if (!name.empty() || size == 0 || object.form() != Form::pointer) return name;
    Bytes target = word_at(object.at, 0);
    const HeapBlock block = block_around(target);
    if (block.start == target && block.size > object.element_type().size)
        return name_in_run(object, target, target + block.size, at, size);
    return name_inside(object.other(object.type().element, target, "*" + object.name), at, size);
}

}  // namespace grader
