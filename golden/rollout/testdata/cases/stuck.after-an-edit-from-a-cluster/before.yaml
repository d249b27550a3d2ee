# A snapshot does not say what its release made of an edit, so this is a warning.
to: [fails-when-edited]
unrecorded: true
