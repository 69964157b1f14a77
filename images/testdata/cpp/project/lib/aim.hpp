namespace aim { inline int target() { return 2; } }
