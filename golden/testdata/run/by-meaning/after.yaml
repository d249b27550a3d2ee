{"stored": null, "before": {"big": 9007199254740993, "again": [80, 443], "ports": [80, 443], "size": 1}}
