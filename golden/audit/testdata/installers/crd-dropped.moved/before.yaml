# To move it to crds/ is to take it out of the release.
to: [{file: widgets, to: crds}]
