package web

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// chart is a line in a square of 100, which the page stretches to its own width.
type chart struct {
	Label, From, To string
	Path            string
	Levels          []level
	Filled          bool
}

// level is a horizontal rule. Class is empty for the grid.
type level struct {
	Value, Y float64
	Class    string
}

// newChart draws values from left to right, on a scale of round numbers that takes in the given levels too.
func newChart(values []float64, marked ...level) chart {
	span := slices.Clone(values)
	for _, l := range marked {
		span = append(span, l.Value)
	}
	if len(span) == 0 {
		return chart{}
	}
	step := roundStep((slices.Max(span) - slices.Min(span)) / 4)
	bottom := math.Floor(slices.Min(span) / step)
	top := max(math.Ceil(slices.Max(span)/step), bottom+1)
	y := func(value float64) float64 { return math.Round(1e4*(top-value/step)/(top-bottom)) / 100 }

	var c chart
	for n := bottom; n <= top; n++ {
		c.Levels = append(c.Levels, level{Value: n * step, Y: y(n * step)})
	}
	for _, l := range marked {
		l.Y = y(l.Value)
		c.Levels = append(c.Levels, l)
	}
	points := make([]string, len(values))
	for i, value := range values {
		points[i] = fmt.Sprintf("%.2f %g", 100*float64(i)/float64(max(1, len(values)-1)), y(value))
	}
	if len(points) > 0 {
		c.Path = "M" + strings.Join(points, "L")
	}
	return c
}

// roundStep is the least of 1, 2 or 5 times a power of ten that is no smaller than size.
func roundStep(size float64) float64 {
	if size < 0.01 {
		return 1
	}
	power := math.Pow(10, math.Floor(math.Log10(size)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= size {
			return factor * power
		}
	}
	return 10 * power
}
