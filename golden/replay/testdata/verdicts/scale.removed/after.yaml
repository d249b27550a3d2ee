audit warnings:
- 'v1: The scale subresource is gone, so kubectl scale and autoscalers get a 404. Remedy: ForChangedSubresource. [subresource-changed]'
replay findings:
- 'scale (after): The scale subresource of v1 is gone, so kubectl scale and autoscalers get a 404. Remedy: ForChangedScale. [refused]'
