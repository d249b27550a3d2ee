# A negative delay is none.
children: [configmap]
does: [negative-delay]
