version: latest
