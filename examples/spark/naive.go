package spark

import (
	"errors"
	"strings"

	xmod "golang.org/x/mod/semver"
)

// NaiveValidate is [Validate] as it is often written, kept for contrast. Do not
// copy it: x/mod sorts whatever it cannot parse below every version, so an
// application that declares none is refused as too old.
func NaiveValidate(app *Application) error {
	declared := "v" + strings.TrimPrefix(app.Spec.SparkVersion, "v")
	if app.Spec.usesPodTemplates() && xmod.Compare(declared, "v3.0.0") < 0 {
		return errors.New("a pod template needs Spark 3.0.0 or later, and this version is older")
	}
	return nil
}
