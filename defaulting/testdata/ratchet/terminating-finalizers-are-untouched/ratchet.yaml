# The last finalizer can go, whatever the options say.
defaults: [finalizer, network]
alwaysDefault: [metadata.finalizers]
alwaysCarry: [metadata.finalizers]
