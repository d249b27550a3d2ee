# The reconcile goes on after a request that is not modelled.
to: [reads-log, shrugs]
