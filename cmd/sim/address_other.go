//go:build !linux

package main

func fitAddressSpace() (room uint64) { return usualRoom }
