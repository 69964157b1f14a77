package adapter

import (
	"github.com/ringside-judge/ringside/judge/adapter/fof"
	"github.com/ringside-judge/ringside/judge/adapter/icfp"
	"github.com/ringside-judge/ringside/judge/adapter/ucc"
)

// adapters has one line for each protocol besides json.
var adapters = map[string]Run{
	"fof":  fof.Run,
	"icfp": icfp.Run,
	"ucc":  ucc.Run,
}
