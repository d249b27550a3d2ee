deny: [example.com/, "*.example.com/*"]
