<!-- Turns this device's alerts on and off. -->
