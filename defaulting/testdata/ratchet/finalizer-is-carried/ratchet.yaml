# A replace does not strip the function's finalizer.
defaults: [finalizer]
