# Graze does not use the parts of JTS that need AWT, which Android lacks.
-dontwarn org.locationtech.jts.**
