<!-- To be built. -->
