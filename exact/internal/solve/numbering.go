package solve

// A Numbering numbers values from 0, in the order in which they come. Like a
// [Dist], it charges its work and memory to a budget.
type Numbering[V comparable] struct{ table Dist[V] }

// NewNumbering returns an empty numbering.
func NewNumbering[V comparable](budget *Budget) *Numbering[V] {
	return &Numbering[V]{Dist[V]{budget: budget}}
}

// Number returns a value's number, giving it the next if it is new.
func (n *Numbering[V]) Number(value V) int { return n.table.index(value) }

// At returns the value that has a number.
func (n *Numbering[V]) At(number int) V { return n.table.entries[number].state }

// Len returns the count of values.
func (n *Numbering[V]) Len() int { return n.table.Len() }

// Free is as [Dist.Free].
func (n *Numbering[V]) Free() { n.table.Free() }

// Keep is as [Dist.Keep].
func (n *Numbering[V]) Keep() *Numbering[V] {
	n.table.Keep()
	return n
}
