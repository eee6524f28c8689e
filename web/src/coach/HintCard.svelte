<!-- The hinted move and its reason. -->
