int play(int target);
