# A finalizer that nobody owns is no predecessor of the function's own.
defaults: [finalizer]
