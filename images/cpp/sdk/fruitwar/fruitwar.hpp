// The Fruit War SDK for C++. Whatever a robot that includes it prints goes to its log.
#pragma once

#include <optional>
#include <span>

#include "fruitwar.h"

namespace fruitwar {

constexpr int positions = FW_THROWERS;
constexpr int hide = FW_HIDE;
using Thrower = fw_thrower;
using Enemy = fw_enemy;

class Game {
public:
    // What you do between this and the first round counts as start-up.
    Game() { fw_start(&state); }
    Game(const Game &) = delete;
    Game &operator=(const Game &) = delete;

    // Sends your orders and waits for the next round. False when the match is over.
    bool next_round() { return fw_next_round(&state); }

    int round() const { return state.round; }
    int rounds() const { return state.rounds; }
    int seat() const { return state.seat; }
    int coward_limit() const { return state.coward_limit; }
    uint64_t seed() const { return state.seed; }

    // Yours, by position. Set a target, which starts each round as hide.
    std::span<Thrower, positions> throwers() { return state.throwers; }

    // What the last round showed at a position: nothing if the enemy hid or was out already.
    std::optional<Enemy> enemy(int position) const {
        const Enemy &shown = state.enemies[position];
        return shown.seen ? std::optional(shown) : std::nullopt;
    }

    // A number from 0 to n - 1. The same seed gives the same numbers.
    int random(int n) { return fw_random(&state, n); }

private:
    fw_game state;
};

}  // namespace fruitwar
