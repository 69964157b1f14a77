package main

import (
	"example.org/aim"
	"example.org/bot/wire"
)

func main() { wire.Play(aim.Target) }
