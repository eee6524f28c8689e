<!-- The clubs, on the home page. -->
