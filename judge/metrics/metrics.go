// Package metrics counts what a node does, for Prometheus and for the benchmark.
package metrics

import (
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Phase is a step on a match's way.
type Phase string

// The phases, in their order.
const (
	Dispatch Phase = "dispatch"
	Build    Phase = "build"
	Claim    Phase = "claim"
	Launch   Phase = "launch"
	Play     Phase = "play"
	Pack     Phase = "pack"
	Commit   Phase = "commit"
)

// Metrics are one node's.
type Metrics struct {
	// Matches goes by kind, Faults by kind of fault, and Builds by outcome.
	Matches, Faults, Builds *prometheus.CounterVec
	Failures                prometheus.Counter
	Leading                 prometheus.Gauge

	registry *prometheus.Registry
	spent    map[Phase]*atomic.Int64
}

// New starts all counts at zero.
func New() *Metrics {
	m := &Metrics{registry: prometheus.NewRegistry(), spent: map[Phase]*atomic.Int64{}}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(m.registry)
	counters := func(name, label, help string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, []string{label})
	}
	m.Matches = counters("ringside_matches_total", "kind", "Results that this node has stored.")
	m.Faults = counters("ringside_faults_total", "kind", "Faults in those results.")
	m.Builds = counters("ringside_builds_total", "outcome", "Sources that this node has compiled.")
	m.Failures = add.NewCounter(prometheus.CounterOpts{Name: "ringside_match_failures_total", Help: "Attempts at a match that gave no result."})
	m.Leading = add.NewGauge(prometheus.GaugeOpts{Name: "ringside_dispatching", Help: "1 on the node that schedules matches."})
	for _, phase := range []Phase{Dispatch, Build, Claim, Launch, Play, Pack, Commit} {
		spent := new(atomic.Int64)
		m.spent[phase] = spent
		add.NewCounterFunc(prometheus.CounterOpts{
			Name: "ringside_phase_seconds_total", Help: "Wall time spent in each phase.", ConstLabels: prometheus.Labels{"phase": string(phase)},
		}, func() float64 { return time.Duration(spent.Load()).Seconds() })
	}
	return m
}

// Spend adds time to a phase.
func (m *Metrics) Spend(phase Phase, d time.Duration) { m.spent[phase].Add(int64(d)) }

// Since adds the time from began until now.
func (m *Metrics) Since(phase Phase, began time.Time) { m.Spend(phase, time.Since(began)) }

// Spent is the wall time of each phase so far.
func (m *Metrics) Spent() map[Phase]time.Duration {
	spent := map[Phase]time.Duration{}
	for phase, d := range m.spent {
		spent[phase] = time.Duration(d.Load())
	}
	return spent
}

// Gauge adds a value that is read at each scrape.
func (m *Metrics) Gauge(name, help string, read func() float64) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, read)
}

// Handler serves the metrics.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}
