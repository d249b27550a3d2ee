worker: 7fdaced8573f0aa9
