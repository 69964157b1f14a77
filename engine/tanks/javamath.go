package tanks

import "math"

// Go's math differs from Java's in the last bit, and that bit decides whether a robot's
// ahead(distance) takes one turn more. These functions round as Java's do.

// wide is a number with twice a float's precision.
type wide struct{ high, low float64 }

func (a wide) plus(b wide) wide {
	high := a.high + b.high
	part := high - a.high
	low := (a.high - (high - part)) + (b.high - part) + a.low + b.low
	sum := high + low
	return wide{sum, low - (sum - high)}
}

func (a wide) times(b wide) wide {
	high := float64(a.high * b.high)
	return wide{high, math.FMA(a.high, b.high, -high) + float64(a.high*b.low) + float64(a.low*b.high)}
}

func (a wide) negated() wide { return wide{-a.high, -a.low} }

// polynomial takes the coefficients from the lowest power up.
func polynomial(x float64, coefficients ...float64) (sum float64) {
	for i := len(coefficients) - 1; i >= 0; i-- {
		sum = coefficients[i] + float64(x*sum)
	}
	return sum
}

const quarterLow = 6.123233995736766e-17 // what a float's π/2 lacks

// sincos is all but correctly rounded, as the JVM's own is.
func sincos(angle float64) (sin, cos wide) {
	quarters := math.RoundToEven(angle * (2 / math.Pi))
	r := wide{angle, 0}.plus(wide{-quarters, 0}.times(wide{math.Pi / 2, quarterLow}))
	square := r.times(r)
	z, sixth := square.high, wide{1.0 / 6, 9.25185853854297e-18}
	sinTail := polynomial(z, 1.0/120, -1.0/5040, 1.0/362880, -1.0/39916800, 1.0/6227020800, -1.0/1307674368000, 1.0/355687428096000)
	cosTail := polynomial(z, -1.0/720, 1.0/40320, -1.0/3628800, 1.0/479001600, -1.0/87178291200, 1.0/20922789888000, -1.0/6402373705728000)
	sin = r.plus(r.times(square).times(sixth.negated().plus(wide{float64(z * sinTail), 0})))
	cosRest := square.times(wide{sixth.high / 4, sixth.low / 4}.plus(wide{float64(z * cosTail), 0}))
	cos = wide{1, 0}.plus(square.times(wide{-0.5, 0}.plus(cosRest)))
	for range int(quarters) & 3 {
		sin, cos = cos, sin.negated()
	}
	return sin, cos
}

func tan(angle float64) float64 {
	sin, cos := sincos(angle)
	quotient := sin.high / cos.high
	return quotient + sin.plus(cos.times(wide{-quotient, 0})).high/cos.high
}

// atan2 and hypot follow the methods of fdlibm, which Java's specification prescribes.
func atan2(y, x float64) float64 {
	if x == 0 || y == 0 {
		return math.Atan2(y, x)
	}
	angle := atan(math.Abs(y / x))
	if x < 0 {
		angle = math.Pi - (angle - 2*quarterLow)
	}
	return math.Copysign(angle, y)
}

func atan(x float64) float64 {
	var known wide // the arc tangent of a nearby round number
	switch {
	case x >= 2.4375:
		known, x = wide{math.Pi / 2, quarterLow}, -1/x
	case x >= 1.1875:
		known, x = wide{9.82793723247329054082e-01, 1.39033110312309984516e-17}, (x-1.5)/(1+float64(1.5*x))
	case x >= 0.6875:
		known, x = wide{math.Pi / 4, quarterLow / 2}, (x-1)/(x+1)
	case x >= 0.4375:
		known, x = wide{4.63647609000806093515e-01, 2.26987774529616870924e-17}, (2*x-1)/(2+x)
	}
	z := float64(x * x)
	w := float64(z * z)
	odd := polynomial(w, 3.33333333333329318027e-01, 1.42857142725034663711e-01, 9.09088713343650656196e-02,
		6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02)
	even := polynomial(w, -1.99999999998764832476e-01, -1.11111104054623557880e-01, -7.69187620504482999495e-02,
		-5.83357013379057348645e-02, -3.65315727442169155270e-02)
	return known.high - ((float64(x*(float64(z*odd)+float64(w*even))) - known.low) - x)
}

func hypot(x, y float64) float64 {
	upper := func(v float64) float64 { return math.Float64frombits(math.Float64bits(v) &^ math.MaxUint32) }
	a, b := max(math.Abs(x), math.Abs(y)), min(math.Abs(x), math.Abs(y))
	gap := a - b
	if gap > b {
		top := upper(a)
		return math.Sqrt(float64(top*top) + (float64(b*b) + float64((a-top)*(a+top))))
	}
	topA, topB := upper(2*a), upper(b)
	return math.Sqrt(float64(topA*topB) + (float64(gap*gap) + (float64(topA*(b-topB)) + float64((2*a-topA)*b))))
}
