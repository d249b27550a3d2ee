# The parent was recorded unready.
children: [deployment]
both: [turns-unready]
