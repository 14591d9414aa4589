package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"fightsim/scenarios/dice"
)

func diceCommand() command {
	return command{
		name: "dice", operands: "EXPRESSION",
		summary: "Run a bare roll, such as 4d6kh3",
		about: "A roll is a sum of numbers and pools such as 2d6, d{-1,0,2} or 4dF. After a pool come, in this order: " +
			"ro or rr and a test (reroll once, or until it fails); ! (explode); kh, kl, dh or dl and a number (keep or drop); " +
			"cs and a test (count). The one measure is total.",
		examples: []string{
			"sim dice 2d6 --stat 'total>=9'",
			"sim dice 4d6kh3 + 1",
			"sim dice '10d6ro1cs>=4' --engine exact",
		},
		rewrite: shieldMinusSigns,
		define: func(flags *pflag.FlagSet) action {
			run := addRunFlags(flags)
			return func(ctx context.Context, c *console, operands []string) error {
				if len(operands) == 0 {
					return errors.New("give a roll, as in sim dice 2d6")
				}
				roll := strings.Join(strings.Fields(strings.Join(operands, " ")), " ")
				return run.report(ctx, c, &dice.Fight{Roll: roll}, nil)
			}
		},
	}
}

// shieldMinusSigns puts a space before words such as -1 and -d4, so that they
// are not taken for flags.
func shieldMinusSigns(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		isValue := i > 0 && (args[i-1] == "-o" || strings.HasPrefix(args[i-1], "--") && !strings.Contains(args[i-1], "="))
		if len(arg) > 1 && arg[0] == '-' && strings.ContainsAny(arg[1:2], "0123456789dD( ") && !isValue {
			args[i] = " " + arg
		}
	}
	return args
}
