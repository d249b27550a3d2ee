# The reconciler reads a value of the manager's BaseContext.
to: [base-context]
