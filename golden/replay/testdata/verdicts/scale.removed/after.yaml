audit warnings:
- 'v1: The scale subresource is gone, so kubectl scale and autoscalers get a 404. Remedy: keep the subresource as it was, and change it in a new API version. [subresource-changed]'
replay findings:
- 'scale (after): The scale subresource of v1 is gone, so kubectl scale and autoscalers get a 404. Remedy: keep the scale subresource as it was, and change it in a new API version. [refused]'
