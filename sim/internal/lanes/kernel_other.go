//go:build !amd64

package lanes

func vectorKernels(*Kernel) []*Kernel { return nil }
