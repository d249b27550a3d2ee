name: a pod template
floor: 3.0.0
declared: ["", " ", latest, 2.4.8, 3.0.0-preview, 3.0.0-amzn-0, "3.5"]
