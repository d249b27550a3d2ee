# The client's fields go and the defaults stay.
defaults: [network]
