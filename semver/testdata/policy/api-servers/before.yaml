kubernetes: api-server
versions: [["1.28", "1.29"], ["1.30", "1.29"], ["1.31", "1.29"]]
