package magewars

import (
	"fightsim/scenarios"
	"fightsim/sim/internal/lanes"
	"fightsim/sim/internal/trial"
)

// An attack die is blank, blank, 1, 2, critical 1, critical 2.
const attackDie = 6

var (
	blanks   = lanes.Faces{1, 1, 0, 0, 0, 0}
	shown    = lanes.Faces{0, 0, 1, 2, 1, 2}
	normal   = lanes.Faces{0, 0, 1, 2, 0, 0}
	critical = lanes.Faces{0, 0, 0, 0, 1, 2}
	// Against the incorporeal, 2s count as blanks.
	normalOnes   = lanes.Faces{0, 0, 1, 0, 0, 0}
	criticalOnes = lanes.Faces{0, 0, 0, 0, 1, 0}
)

type fight struct {
	b                  *lanes.Batch
	first              scenarios.First
	attacker, defender *side
}

func (f *fight) Round(n int, _ lanes.Mask) lanes.Mask {
	first, second := f.attacker, f.defender
	if f.first == scenarios.DefenderFirst || f.first == scenarios.Alternate && n%2 == 0 {
		first, second = second, first
	}
	first.standing, second.standing = first.creatures, second.creatures
	f.takeTurns(first, second)
	f.takeTurns(second, first)

	over, harmed := f.over(), false
	fighting := over.Not()
	for _, s := range [...]*side{first, second} {
		for _, c := range s.standing {
			harmed = f.upkeep(c, fighting) || harmed
		}
		for _, c := range s.creatures {
			c.defensesUsed.Set(lanes.Vec{})
			c.favorUsed.Set(lanes.Vec{})
		}
	}
	if harmed {
		return f.over()
	}
	return over
}

func (f *fight) over() lanes.Mask { return f.attacker.wiped(f.b).Or(f.defender.wiped(f.b)) }

func (f *fight) Read(outcome *trial.Outcome) {
	f.attacker.read(f.b, &outcome.Attacker)
	f.defender.read(f.b, &outcome.Defender)
}

func (f *fight) takeTurns(own, enemies *side) {
	mark := f.b.Mark()
	for _, c := range own.standing {
		daze, stun := c.daze.Get(), c.stun.Get()
		f.tellIfStunned(c, enemies)
		for i := range c.attacks {
			f.attack(c, &c.attacks[i], enemies)
		}
		c.daze.Take(daze)
		c.stun.Take(stun)
		f.b.Release(mark)
	}
}

func (f *fight) attack(striker *creature, a *attack, enemies *side) {
	defer f.b.Release(f.b.Mark())
	victim, attacking := enemies.firstLiving(striker.alive().Unless(striker.stunned()))
	striking, mark := attacking, f.b.Mark()
	for n := 0; n < a.Strikes && striking.Any(); n++ {
		f.tellStrike(striker, a, victim, striking, n)
		f.strike(striker, a, victim, striking, n == 0)
		if n+1 < a.Strikes {
			striking = victim.is(striking, (*creature).alive)
		}
		f.b.Release(mark, striking)
	}
	for _, p := range victim {
		if a.ranged || p.counterstrike == nil {
			continue
		}
		if answering := p.where.And(p.alive()).Unless(p.stunned()); answering.Any() {
			f.tellCounterstrike(p.creature, striker, answering)
			f.strike(p.creature, p.counterstrike, target{{striker, answering}}, answering, true)
		}
	}
}

// upkeep reports whether the creature may have been harmed.
func (f *fight) upkeep(c *creature, fighting lanes.Mask) (harmed bool) {
	defer f.b.Release(f.b.Mark())
	rot, burns := c.rotAndBleed.Get(), c.burn.Get()
	harmed = rot.Positive().Any() || burns.Positive().Any()
	if !harmed && c.Regenerate == 0 {
		return false
	}
	living, before := fighting.And(c.alive()), c.suffered.Get()
	c.heal(living, lanes.Of(c.Regenerate))
	f.tellHealing(c, living, before, "regenerates")

	c.suffered.AddIf(living, rot)
	burnt, burntOut := f.b.Pool2(burns.If(living), attackDie, &shown, &blanks)
	c.suffered.Add(burnt)
	c.burn.Take(burntOut)
	f.tellUpkeep(c, living, rot, burnt, burntOut)
	return harmed
}
