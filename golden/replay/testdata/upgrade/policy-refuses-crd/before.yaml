# The installed policy judges the CRD of the next release.
objects: []
