removed: 2.0.0
declared: ["", "0.1", 2.0.0-rc.1, "2"]
