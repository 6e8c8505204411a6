# EnumMap finds an enum's constants by reflection.
-keepclassmembers enum dev.graze.** { public static **[] values(); }
