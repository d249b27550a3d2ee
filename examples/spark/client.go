package spark

// DeclareVersion is what a client calls before it submits an application. If a
// template is attached and no version is declared, it declares the floor. It
// leaves a declared version alone, and changes nothing otherwise.
func DeclareVersion(app *Application) {
	app.Spec.SparkVersion = PodTemplates.Declare(app.Spec.SparkVersion, app.Spec.usesPodTemplates())
}
