# On create the function may also rewrite and remove.
defaults: [lower, no-debug, sort]
