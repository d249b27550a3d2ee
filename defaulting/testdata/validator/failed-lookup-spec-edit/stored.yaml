spec: {cert: gone}
