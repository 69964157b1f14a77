#include <iostream>
#include <stdexcept>
#include <vector>

#include "fruitwar.hpp"

static std::vector<std::vector<char>> kept;

[[gnu::noinline]] static void explode() { throw std::runtime_error("boom"); }

[[gnu::noinline]] static int descend(int depth) { return depth < 0 ? 0 : descend(depth + 1) / (depth + 2) + kept.empty(); }

int main() {
    std::cout << "debug before" << std::endl;
    fruitwar::Game game;
    while (game.next_round()) {
        std::cout << "debug round " << game.round() << "\n";
        if (game.rounds() == 101) explode();
        if (game.rounds() == 102) return descend(0);
        if (game.rounds() == 103) kept.emplace_back(size_t{1} << 40, 1);
        if (game.rounds() == 104) kept.emplace_back(8 << 20, 1);
        int sum = game.round();
        for (int p = 0; p < fruitwar::positions; p++)
            if (auto enemy = game.enemy(p)) sum += (p + 1) * (enemy->hp + 2 * enemy->target + 5);
        for (int p = 0; p < fruitwar::positions; p++) {
            auto &thrower = game.throwers()[p];
            int choice = (sum + thrower.hp + thrower.hidden + p) % 4;
            if (choice < 3) thrower.target = choice;
        }
    }
}
