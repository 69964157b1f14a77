#include <aim.hpp>

extern "C" {
#include "wire.h"
}

int main() { return play(aim::target()); }
