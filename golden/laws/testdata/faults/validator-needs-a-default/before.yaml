{} # The fault is in laws_test.go, and the objects are generated.
