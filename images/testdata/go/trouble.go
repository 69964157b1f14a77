package main

import (
	"bytes"
	"fmt"

	"robot/fruitwar"
)

var kept [][]byte

func explode() { panic("boom") }

func descend(depth int) int { return descend(depth+1) + 1 }

func main() {
	fmt.Println("debug before")
	game := fruitwar.Start()
	for game.NextRound() {
		fmt.Println("debug round", game.Round)
		switch game.Rules.Rounds {
		case 101:
			explode()
		case 102:
			descend(0)
		case 103:
			kept = append(kept, bytes.Repeat([]byte{1}, 1<<40))
		case 104:
			kept = append(kept, bytes.Repeat([]byte{1}, 8<<20))
		}
		sum := game.Round
		for p, enemy := range game.Enemies {
			if enemy != nil {
				sum += (p + 1) * (enemy.HP + 2*enemy.Target + 5)
			}
		}
		for _, t := range game.Throwers {
			if choice := (sum + t.HP + t.Hidden + t.Position) % 4; choice < 3 {
				t.ThrowAt(choice)
			}
		}
	}
}
