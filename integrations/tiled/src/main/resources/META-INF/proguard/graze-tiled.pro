# A game may leave zstd out. A map that needs it then gets an error that says so.
-dontwarn com.github.luben.zstd.**

# Its native code finds its fields by name.
-keep class com.github.luben.zstd.ZstdInputStreamNoFinalizer { *; }
