package defaulting

// AlwaysWriteZeros makes the golden cases the same on every controller-runtime. The laws
// compare the ratchet with the one that is linked in.
func AlwaysWriteZeros() Option {
	return func(c *config) error {
		c.alwaysWritesZeros = true
		return nil
	}
}
