package kernel

import "testing"

// InBothForms runs a test on this processor's vector form, if any, and on the portable form.
func InBothForms(t *testing.T, test func(t *testing.T)) {
	t.Run("native", test)
	defer func(had bool) { hasVectors = had }(hasVectors)
	hasVectors = false
	t.Run("portable", test)
}
