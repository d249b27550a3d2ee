# Helm deletes a CRD that leaves the chart, and its objects with it.
to: [{file: widgets, to: nowhere}]
