package solve

import "math"

// Mean returns the sum of value × chance.
func (d Distribution) Mean() float64 {
	mean := 0.0
	for _, o := range d.Outcomes {
		mean += float64(float64(o.Value) * o.Chance)
	}
	return mean
}

// StdDev returns the root of the mean squared distance from the mean.
func (d Distribution) StdDev() float64 {
	if len(d.Outcomes) < 2 {
		return 0 // whatever rounding did to the one chance
	}
	mean, variance := d.Mean(), 0.0
	for _, o := range d.Outcomes {
		distance := float64(o.Value) - mean
		variance += float64(distance * distance * o.Chance)
	}
	return math.Sqrt(variance)
}
