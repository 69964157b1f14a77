// Rides straight on, and turns right when it must.
#include <stdio.h>

enum { SEATS = 4, MOST = 256 };

static char grid[MOST][MOST];

int main(void) {
    static const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
    int width, height, me, seed, x[SEATS], y[SEATS];
    if (scanf("%d %d %d %d", &width, &height, &me, &seed) != 4 || width >= MOST || height >= MOST) return 1;
    for (int row = 0; row < height; row++)
        if (scanf("%255s", grid[row]) != 1) return 1;

    for (int heading = seed % 4;;) {
        for (int seat = 0; seat < SEATS; seat++) {
            if (scanf("%d %d", &x[seat], &y[seat]) != 2) return 0;
            if (x[seat] >= 0) grid[y[seat]][x[seat]] = '#';
        }
        for (int tries = 0; tries < 4; tries++, heading = (heading + 1) % 4) {
            int to_x = x[me] + dx[heading], to_y = y[me] + dy[heading];
            if (to_x >= 0 && to_y >= 0 && grid[to_y][to_x] == '.') break;
        }
        printf("%c\n", "NESW"[heading]);
        fflush(stdout);
    }
}
