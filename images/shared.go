package images

import "cmp"

// borrowed lists the games that speak another's protocol.
var borrowed = map[string]string{"stratego": "fortress"}

// SDK names the folders that hold a game's SDKs, starters and samples.
func SDK(game string) string { return cmp.Or(borrowed[game], game) }
