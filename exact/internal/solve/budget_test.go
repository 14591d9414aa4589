package solve

import (
	"context"
	"errors"
	"testing"
)

func TestRunningOutIsATypedError(t *testing.T) {
	for name, test := range map[string]struct {
		work   func(*Budget)
		memory bool
	}{
		"spend":        {func(b *Budget) { b.Spend(defaultSteps); b.Spend(1) }, false},
		"expect steps": {func(b *Budget) { b.Expect(1e30, 0) }, false},
		"hold":         {func(b *Budget) { b.Keep(1); b.Hold(defaultBytes) }, true},
		"keep":         {func(b *Budget) { b.Hold(1); b.Keep(defaultBytes) }, true},
	} {
		budget := NewBudget(t.Context(), 0)
		var tooLarge *BudgetError
		if err := budget.Try(func() { test.work(budget) }); !errors.As(err, &tooLarge) || tooLarge.Memory != test.memory {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestWorkingMemoryIsGivenBack(t *testing.T) {
	budget := NewBudget(t.Context(), 1)
	d := NewDist[int](budget)
	for i := range 1000 {
		d.Add(i, 0.001)
	}
	d.Free()
	budget.Release(Repeat(budget, Binomial(budget, 5000, 1, 1), 3).Bytes() + Binomial(NewBudget(t.Context(), 1), 5000, 1, 1).Bytes())
	budget.Briefly(func() { budget.Hold(100) })
	budget.Fits(1, func() { budget.Hold(100); budget.Spend(2 * defaultSteps) })
	if budget.held != 0 {
		t.Errorf("%d bytes are still held", budget.held)
	}
}

func TestAShareLeavesTheRest(t *testing.T) {
	budget := NewBudget(t.Context(), 1)
	if budget.Fits(0.25, func() { budget.Spend(defaultSteps / 2) }) {
		t.Error("half of the budget fit into a quarter")
	}
	if !budget.Fits(1, func() { budget.Spend(defaultSteps * 0.7) }) {
		t.Error("the other three quarters are gone")
	}
}

func TestCancellationPassesThroughFits(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	budget := NewBudget(ctx, 1)
	err := budget.Try(func() {
		budget.Fits(0.5, func() { cancel(); budget.Spend(stepsBetweenPolls) })
		t.Error("work went on")
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestOtherPanicsAreNotHidden(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "a bug" {
			t.Errorf("recovered %v", cause)
		}
	}()
	_ = NewBudget(t.Context(), 1).Try(func() { panic("a bug") })
}
