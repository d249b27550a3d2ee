declared: ["", "1"]
