# After a rollback, the release that wrote it may come back.
defaults: [pull]
