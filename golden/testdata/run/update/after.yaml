before: {size: 2}
stored: {size: 1}
