kubernetes: control-plane
versions: [["1.28", "1.29"], ["1.27", "1.29"], ["1.30", "1.29"]]
