#include "int_list.h"

#include <utility>

#include "check_index.h"

// Delegating makes this a whole object at once, so its destructor frees the nodes if a later `new` throws.
IntList::IntList(const IntList& other) : IntList() {
    Node** end = &head_;
    for (const Node* node = other.head_; node != nullptr; node = node->next) {
        *end = new Node{node->value, nullptr};
        end = &(*end)->next;
    }
    size_ = other.size_;
}

// Copying first makes self-assignment safe, and leaves the list as it was if the copy throws.
IntList& IntList::operator=(const IntList& other) {
    IntList copy(other);
    std::swap(head_, copy.head_);
    std::swap(size_, copy.size_);
    return *this;
}

IntList::~IntList() {
    while (head_ != nullptr) delete std::exchange(head_, head_->next);
}

void IntList::push_front(int value) {
    head_ = new Node{value, head_};
    ++size_;
}

void IntList::push_back(int value) {
    Node** end = &head_;
    while (*end != nullptr) end = &(*end)->next;
    *end = new Node{value, nullptr};
    ++size_;
}

void IntList::remove_at(std::size_t index) {
    check_index(index, size_);
    Node** link = &head_;
    for (std::size_t step = 0; step < index; ++step) link = &(*link)->next;
    Node* const removed = std::exchange(*link, (*link)->next);
    delete removed;
    --size_;
}

void IntList::reverse() {
    Node* reversed = nullptr;
    while (head_ != nullptr) {
        Node* const moved = std::exchange(head_, head_->next);
        moved->next = std::exchange(reversed, moved);
    }
    head_ = reversed;
}

std::size_t IntList::size() const { return size_; }

int IntList::at(std::size_t index) const {
    check_index(index, size_);
    const Node* node = head_;
    for (std::size_t step = 0; step < index; ++step) node = node->next;
    return node->value;
}
