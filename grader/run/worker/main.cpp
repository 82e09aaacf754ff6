// The worker without a test framework. One with a framework is linked when an assignment first needs it.

#include "harness/framework.h"

int main(int argc, char** argv) { return harness::worker_main(argc, argv, nullptr); }
