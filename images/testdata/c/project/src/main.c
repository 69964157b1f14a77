#include <aim.h>

#include "wire.h"

int main(void) { return play(aim()); }
