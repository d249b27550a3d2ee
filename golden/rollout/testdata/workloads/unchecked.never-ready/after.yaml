unjudged:
- 'App demo/shop: reconcile (after): In the fixture, Ready is False, so the check may see little of what a healthy parent gets. Remedy: ForUnhealthyFixture. [unchecked]'
