# The operator evicts a Pod of its own.
children: [pod]
does: [evicts-pods]
