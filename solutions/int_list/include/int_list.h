#pragma once

#include <cstddef>

/// A singly linked list of ints, which owns its nodes.
class IntList {
public:
    IntList() = default;
    IntList(const IntList& other);
    IntList& operator=(const IntList& other);
    ~IntList();

    void push_front(int value);
    void push_back(int value);
    void remove_at(std::size_t index);
    void reverse();

    std::size_t size() const;
    int at(std::size_t index) const;

private:
    // You may change everything below this line.
    struct Node {
        int value;
        Node* next;
    };

    Node* head_ = nullptr;
    std::size_t size_ = 0;
};
