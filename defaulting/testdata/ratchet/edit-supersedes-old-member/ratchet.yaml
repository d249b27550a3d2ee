# An old default member does not stay beside the one that the edit brings.
defaults: [union]
