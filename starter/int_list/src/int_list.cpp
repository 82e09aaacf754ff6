#include "int_list.h"

#include <stdexcept>

#include "check_index.h"

IntList::IntList(const IntList& other) { throw std::logic_error("the copy constructor is not written yet"); }

IntList& IntList::operator=(const IntList& other) { throw std::logic_error("operator= is not written yet"); }

IntList::~IntList() {
    // Free every node here.
}

void IntList::push_front(int value) { throw std::logic_error("push_front is not written yet"); }

void IntList::push_back(int value) { throw std::logic_error("push_back is not written yet"); }

void IntList::remove_at(std::size_t index) { throw std::logic_error("remove_at is not written yet"); }

void IntList::reverse() { throw std::logic_error("reverse is not written yet"); }

std::size_t IntList::size() const { throw std::logic_error("size is not written yet"); }

int IntList::at(std::size_t index) const { throw std::logic_error("at is not written yet"); }
