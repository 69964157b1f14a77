package sandbox_test

import (
	"context"
	"testing"

	"github.com/ringside-judge/ringside/engine/fruitwar"
	"github.com/ringside-judge/ringside/examples"
	"github.com/ringside-judge/ringside/images"
	"github.com/ringside-judge/ringside/internal/testenv"
	"github.com/ringside-judge/ringside/judge/local"
	"github.com/ringside-judge/ringside/judge/match"
	"github.com/ringside-judge/ringside/judge/program"
	"github.com/ringside-judge/ringside/judge/source"
)

// BenchmarkMatch is for profiling the turn loop alone. `ringside bench` measures the whole.
func BenchmarkMatch(b *testing.B) {
	type runner interface {
		match.Launcher
		Build(context.Context, string, *source.Source) (*program.Program, error)
	}
	plain := must(local.Open(local.Config{CacheDir: b.TempDir(), Languages: images.Builtin()}))
	defer plain.Close()
	for where, r := range map[string]runner{"sandbox": testenv.Sandbox(b), "local": plain} {
		for _, pair := range [][2]string{{"sweeper", "random"}, {"dodger", "dodger"}, {"gang", "scatter"}, {"hunter", "hunter"}} {
			b.Run(where+"/"+pair[0], func(b *testing.B) {
				var programs [2]*program.Program
				for i, name := range pair {
					programs[i] = must(r.Build(b.Context(), "fruitwar", must(examples.Source("fruitwar", name, images.Builtin()))))
				}
				spec := duel(fruitwar.Game{}.Info().Limits, programs[0], programs[1])
				b.ReportAllocs()
				b.ResetTimer()
				b.RunParallel(func(pb *testing.PB) {
					for pb.Next() {
						must(match.Play(b.Context(), r, spec))
					}
				})
			})
		}
	}
}
