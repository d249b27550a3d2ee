# The parent turns unready, with no error.
children: [deployment]
does: [turns-unready]
