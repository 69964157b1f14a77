// A Fruit War robot. What it prints goes to its log.
#include "fruitwar.hpp"

int main() {
    fruitwar::Game game;
    while (game.next_round()) {
        // game.enemy(position) shows what that enemy did in the last round.
        for (auto &thrower : game.throwers()) {
            // Try a fixed target, or fruitwar::hide.
            thrower.target = game.random(fruitwar::positions);
        }
    }
}
